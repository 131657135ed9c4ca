//! From a file's bytes to rows of cells, whatever its encoding, separator and line endings.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use csv::StringRecord;

/// Enough for a million rows of the widest vendor's.
const MOST_BYTES: u64 = 1 << 30;
/// The header, and the evidence of what the file is, lie within this many bytes of the start.
const OPENING_BYTES: usize = 1 << 16;
const MOST_TITLE_LINES: usize = 200;
/// A workbook has more than this in its first few bytes.
const MOST_STRAY_NULS: usize = 8;
const SEPARATORS: [u8; 4] = *b",;\t|";

pub fn load(path: &Path) -> Result<String, String> {
    let too_large = || "the file is over 1 GiB; expected at most that, so split it".to_owned();
    let mut file = File::open(path).map_err(|error| error.to_string())?.take(OPENING_BYTES as u64);
    if file.get_ref().metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if decode(bytes.clone()).matches('\0').count() > MOST_STRAY_NULS {
        return Err("the file is not text; expected CSV, so save a workbook as CSV first".into());
    }
    file.set_limit(MOST_BYTES + 1 - bytes.len() as u64);
    file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MOST_BYTES { Err(too_large()) } else { Ok(decode(bytes)) }
}

/// UTF-16 with or without its mark, UTF-8, or else a Western code page.
fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| -> String {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| {
            // Windows-1252 is Latin-1 but for a few signs, of which only the dashes can be part of a number.
            error.as_bytes().iter().map(|&byte| if matches!(byte, 0x96 | 0x97) { '–' } else { byte.into() }).collect()
        }),
    }
}

fn reader(bytes: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes)
}

/// Where a table starts, and what separates its cells.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    text: &'a str,
    start: usize,
    separator: u8,
}

impl<'a> Table<'a> {
    /// Starts at the first of the opening lines that `score` finds most like a header.
    pub fn find(text: &'a str, score: impl Fn(&StringRecord) -> usize) -> Option<Self> {
        let opening = &text.as_bytes()[..text.floor_char_boundary(OPENING_BYTES)];
        let is_break = |index: usize| matches!(opening[index], b'\n' | b'\r');
        let starts = (0..opening.len()).filter(|&index| !is_break(index) && (index == 0 || is_break(index - 1)));
        let mut best = (0, None);
        for (start, separator) in starts.take(MOST_TITLE_LINES).flat_map(|start| SEPARATORS.map(|mark| (start, mark))) {
            let first = reader(&opening[start..], separator).records().next();
            let score = first.and_then(Result::ok).map_or(0, |record| score(&record));
            if score > best.0 {
                best = (score, Some(Self { text, start, separator }));
            }
        }
        best.1
    }

    /// The rows, from the header on.
    pub fn rows(&self) -> Rows<'a> {
        let bytes = self.text.as_bytes();
        Rows { reader: reader(&bytes[self.start..], self.separator), bytes, start: self.start, counted: 0, line: 1 }
    }
}

pub struct Rows<'a> {
    reader: csv::Reader<&'a [u8]>,
    bytes: &'a [u8],
    start: usize,
    /// `line` is that of this byte.
    counted: usize,
    line: usize,
}

impl Rows<'_> {
    fn position(&self) -> usize {
        self.start + self.reader.position().byte() as usize
    }

    /// Reads the next row into `record`, and gives the line that it starts on.
    pub fn next_into(&mut self, record: &mut StringRecord) -> Option<usize> {
        let blank = self.bytes[self.position()..].iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
        let row_start = self.position() + blank;
        let ends_line = |&index: &usize| match self.bytes[index] {
            b'\r' => self.bytes.get(index + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (self.counted..row_start).filter(ends_line).count();
        self.counted = row_start;
        // It cannot fail: the text is in memory and is UTF-8, and rows may have any length.
        self.reader.read_record(record).unwrap_or(false).then_some(self.line)
    }

    /// Whether the file ends in the row just read, with no line break.
    pub fn is_unterminated(&self) -> bool {
        self.position() == self.bytes.len() && !matches!(self.bytes.last(), Some(b'\n' | b'\r'))
    }
}
