//! A stream to a PulseAudio or PipeWire server. Any failure is `None`: nobody is told of it.
//!
//! It speaks the protocol directly. The library's own client would add a thread, and has no time limits.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply, TagStructReader,
};

use super::{BUFFER, DEVICE_TIMEOUT};
use crate::RATE;

const SAMPLE_BYTES: usize = size_of::<f32>();
/// Far more than any message that concerns a playback stream.
const MAX_MESSAGE_BYTES: u32 = 1 << 16;

pub(super) struct Output {
    server: Server,
    channel: u32,
    /// Bytes that the server has asked for and not yet been sent.
    wanted: usize,
}

impl Output {
    pub(super) fn open() -> Option<Self> {
        let mut server = Server::connect()?;
        let buffer = (BUFFER * SAMPLE_BYTES) as u32;
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Sound");
        props.set(Prop::MediaRole, c"game");
        let stream: CreatePlaybackStreamReply =
            server.ask(&Command::CreatePlaybackStream(PlaybackStreamParams {
                sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
                channel_map: ChannelMap::mono(),
                // With prebuffering, a stream that runs dry stands still and asks for nothing until it is fed
                // again. So silence costs nothing here, and needs no corking.
                buffer_attr: BufferAttr {
                    target_length: buffer,
                    pre_buffering: buffer / 8,
                    minimum_request_length: buffer / 8,
                    ..BufferAttr::default()
                },
                flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
                props,
                ..PlaybackStreamParams::default()
            }))?;
        Some(Self { server, channel: stream.channel, wanted: stream.requested_bytes as usize })
    }

    /// How many samples the device can take, once it can take any.
    pub(super) fn wait_for_room(&mut self) -> Option<usize> {
        while self.wanted < SAMPLE_BYTES {
            let message = self.server.receive()?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.server.version) {
                Ok((_, Command::Request(request))) => self.wanted += request.length as usize,
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
        Some((self.wanted / SAMPLE_BYTES).min(BUFFER))
    }

    pub(super) fn write(&mut self, samples: &[f32]) -> Option<()> {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        self.wanted = self.wanted.saturating_sub(bytes.len());
        let mut packet = Vec::new();
        protocol::write_memblock(&mut packet, self.channel, &bytes, 0).ok()?;
        self.server.socket.write_all(&packet).ok()
    }
}

struct Server {
    socket: UnixStream,
    version: u16,
}

impl Server {
    fn connect() -> Option<Self> {
        let paths = socket_paths(|name| env::var(name).ok().filter(|value| !value.is_empty()));
        let socket = paths.iter().find_map(|path| UnixStream::connect(path).ok())?;
        socket.set_read_timeout(Some(DEVICE_TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(DEVICE_TIMEOUT)).ok()?;
        let mut server = Self { socket, version: protocol::MAX_VERSION };

        // A server that needs no cookie still insists on one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"masmorra");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Some(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        protocol::write_command_message(&mut self.socket, 0, command, self.version).ok()?;
        loop {
            let message = self.receive()?;
            let mut rest = message.as_slice();
            match Command::read_tag_prefixed(&mut rest, self.version).ok()?.1 {
                Command::Reply => return TagStructReader::new(&mut rest, self.version).read().ok(),
                Command::Error(_) => return None,
                _ => {}
            }
        }
    }

    /// A whole message, so that fields which the library does not know cannot put the stream out of step.
    fn receive(&mut self) -> Option<Vec<u8>> {
        let mut header = [0; protocol::DESCRIPTOR_SIZE];
        self.socket.read_exact(&mut header).ok()?;
        let length = protocol::read_descriptor(&mut header.as_slice()).ok()?.length;
        if length > MAX_MESSAGE_BYTES {
            return None;
        }
        let mut message = vec![0; length as usize];
        self.socket.read_exact(&mut message).ok()?;
        Some(message)
    }
}

/// Where libpulse would look, given the environment's variables. The `pulseaudio` crate reads two of them wrongly.
fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    if let Some(servers) = variable("PULSE_SERVER") {
        return servers.split_whitespace().filter_map(socket_of_server).collect();
    }
    match (variable("PULSE_RUNTIME_PATH"), variable("XDG_RUNTIME_DIR")) {
        (Some(folder), _) => vec![Path::new(&folder).join("native")],
        (None, Some(folder)) => vec![Path::new(&folder).join("pulse/native")],
        (None, None) => Vec::new(),
    }
}

/// `None` for a server on the network. An address may begin with its machine's id, in braces.
fn socket_of_server(address: &str) -> Option<PathBuf> {
    let address =
        address.strip_prefix('{').and_then(|rest| rest.split_once('}')).map_or(address, |(_, rest)| rest);
    let path = address.strip_prefix("unix:").or(address.starts_with('/').then_some(address))?;
    Some(path.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_server_is_sought_where_the_environment_says_and_nowhere_else() {
        for (name, value, expected) in [
            ("HOME", "/home", &["/run/pulse/native"][..]),
            ("PULSE_RUNTIME_PATH", "/own", &["/own/native"]),
            ("PULSE_SERVER", "/a/path", &["/a/path"]),
            ("PULSE_SERVER", "tcp:far:4713", &[]),
            ("PULSE_SERVER", "{0123}unix:/first far /second", &["/first", "/second"]),
        ] {
            let variables = [(name, value), ("XDG_RUNTIME_DIR", "/run")];
            let paths =
                socket_paths(|asked| Some(variables.iter().find(|(name, _)| *name == asked)?.1.to_owned()));
            assert_eq!(paths, expected.iter().map(Path::new).collect::<Vec<_>>(), "{name}={value}");
        }
    }
}
