//! A stream to the system's own sound interface, through cpal. Any failure is `None`: nobody is told of it.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{BUFFER, DEVICE_TIMEOUT};
use crate::RATE;

pub(super) struct Output {
    _stream: cpal::Stream,
    queue: Arc<Mutex<Queue>>,
    /// Hears from the device each time that it has taken samples.
    taken: Receiver<()>,
}

impl Output {
    pub(super) fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        // The device's own rate and channels, which are the only ones that it is sure to accept.
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let channels = usize::from(config.channels).max(1);
        let rate_ratio = RATE as f32 / config.sample_rate.max(1) as f32;
        let queue = Arc::new(Mutex::new(Queue::default()));
        let (notify, taken) = mpsc::sync_channel(1);
        let shared = Arc::clone(&queue);
        let fill = move |out: &mut [f32], _: &cpal::OutputCallbackInfo| {
            out.fill(0.0);
            let Ok(mut queue) = shared.lock() else { return };
            queue.block_size = ((out.len() / channels) as f32 * rate_ratio) as usize;
            for frame in out.chunks_mut(channels) {
                // Left and right only: the others may be a subwoofer or a studio's other outputs.
                frame[..channels.min(2)].fill(queue.next(rate_ratio));
            }
            let _ = notify.try_send(());
        };
        // A stream that fails stops asking for samples, which `wait_for_room` notices.
        let stream = device.build_output_stream(config, fill, |_| {}, Some(DEVICE_TIMEOUT)).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, queue, taken })
    }

    /// How many samples the device can take, once it can take any.
    pub(super) fn wait_for_room(&mut self) -> Option<usize> {
        loop {
            let room = self.queue.lock().ok()?.room();
            if room > 0 {
                return Some(room);
            }
            self.taken.recv_timeout(DEVICE_TIMEOUT).ok()?;
        }
    }

    pub(super) fn write(&mut self, samples: &[f32]) -> Option<()> {
        self.queue.lock().ok()?.samples.extend(samples);
        Some(())
    }
}

/// Samples on their way to the device, and their change to its rate.
#[derive(Default)]
struct Queue {
    samples: VecDeque<f32>,
    /// How many the device last took at once.
    block_size: usize,
    /// The two samples that the device is between, and how far it is from the first to the second.
    pair: [f32; 2],
    fraction: f32,
}

impl Queue {
    /// Half of the buffer is left to the device.
    fn room(&self) -> usize {
        (BUFFER / 2).max(2 * self.block_size).saturating_sub(self.samples.len())
    }

    fn next(&mut self, rate_ratio: f32) -> f32 {
        self.fraction += rate_ratio;
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            self.pair = [self.pair[1], self.samples.pop_front().unwrap_or(0.0)];
        }
        self.pair[0] + (self.pair[1] - self.pair[0]) * self.fraction
    }
}
