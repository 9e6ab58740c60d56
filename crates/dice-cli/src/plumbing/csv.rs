//! Rows of a report as CSV.

use std::io::{self, Write};

use anyhow::{Result, bail};
use dice_core::text::escape;
use serde::Serialize;
use serde_json::Value;

/// A CSV writer for rows of one type, whose fields name the columns.
pub struct Csv<'a> {
    writer: csv::Writer<&'a mut dyn Write>,
    has_heading: bool,
}

impl<'a> Csv<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { writer: csv::Writer::from_writer(out), has_heading: false }
    }

    /// Writes a whole table.
    pub fn write(
        out: &'a mut dyn Write,
        rows: impl IntoIterator<Item = impl Serialize>,
    ) -> Result<()> {
        let mut csv = Self::new(out);
        rows.into_iter().try_for_each(|row| csv.row(&row))?;
        Ok(csv.finish()?)
    }

    pub fn row(&mut self, row: &impl Serialize) -> Result<()> {
        let Value::Object(fields) = serde_json::to_value(row)? else { bail!("a row has fields") };
        if !std::mem::replace(&mut self.has_heading, true) {
            self.writer.write_record(fields.keys()).map_err(unwrapped)?;
        }
        self.writer.write_record(fields.values().map(cell)).map_err(unwrapped)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The text of one cell. Text that starts like a formula gets an apostrophe in front, or a
/// spreadsheet would run it.
fn cell(value: &Value) -> String {
    let text = text(value);
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    if is_formula { format!("'{text}") } else { text }
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => escape(text),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

/// Converts `error` and keeps the kind of an I/O error, so a closed pipe is still known as one.
fn unwrapped(error: csv::Error) -> anyhow::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error).into(),
        _ => error.into(),
    }
}
