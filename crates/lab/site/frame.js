// The sandboxed frame's only script. A worker made here has the frame's opaque origin and its content policy.

addEventListener(
  "message",
  ({ data, ports }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data.parts.script], { type: "text/javascript" })));
    worker.onerror = (event) => ports[0].postMessage({ kind: "crashed", cause: event.message });
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => ports[0].postMessage(event.data);
    ports[0].onmessage = (event) => channel.port1.postMessage(event.data);
    worker.postMessage(data, [channel.port2]);
  },
  { once: true },
);
