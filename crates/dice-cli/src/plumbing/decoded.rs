//! Answers as UTF-8, whatever a byte-order mark says that they were saved as.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, UTF_8};

/// A reader that turns its source into UTF-8, and decodes only the bytes that have arrived.
/// `encoding_rs_io` reads ahead, so it would block on a two-byte answer such as `y` and Enter.
pub struct DecodedReader<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
}

impl<R> DecodedReader<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: Some(UTF_8.new_decoder()) }
    }
}

impl<R: BufRead> Read for DecodedReader<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.source.fill_buf()?;
            let ended = bytes.is_empty();
            let (_, used, written, _) = decoder.decode_to_utf8(bytes, out, ended);
            self.source.consume(used);
            if ended {
                self.decoder = None;
            }
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}
