//! From a file's bytes to rows of cells, whatever its encoding, separator and line endings.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::StringRecord;

/// Enough for a million rows of the widest vendor's.
const MOST_BYTES: u64 = 1 << 30;
/// The header, and the evidence of what the file is, lie within this many bytes of the start.
const OPENING_BYTES: usize = 1 << 16;
const MOST_TITLE_LINES: usize = 200;
/// A workbook has more than this in its first few bytes.
const MOST_STRAY_NULS: usize = 8;
/// The encoding is guessed from this many of the first words that are not ASCII.
const MOST_WORDS: usize = 10_000;
const LONGEST_WORD: usize = 200;
const SEPARATORS: [u8; 4] = *b",;\t|";

pub fn load(path: &Path) -> Result<String, String> {
    let too_large = || "the file is over 1 GiB; expected at most that, so split it".to_owned();
    let mut file = File::open(path).map_err(|error| error.to_string())?.take(OPENING_BYTES as u64);
    if file.get_ref().metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if decode(&bytes).matches('\0').count() > MOST_STRAY_NULS {
        return Err("the file is not text, or is UTF-16 with no byte-order mark; \
                    expected CSV, so open it in a spreadsheet and save it as CSV in UTF-8"
            .into());
    }
    file.set_limit(MOST_BYTES + 1 - bytes.len() as u64);
    file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MOST_BYTES { Err(too_large()) } else { Ok(decode(&bytes)) }
}

fn decode(bytes: &[u8]) -> String {
    // The detector is made for prose, and would take a `°` on every row for Japanese. So it is shown each word once.
    let words = bytes.split(|&byte| byte < b'@').filter(|word| !word.is_ascii() && word.len() <= LONGEST_WORD);
    let words = Vec::from_iter(BTreeSet::from_iter(words.take(MOST_WORDS))).join(&b' ');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&words, true);
    // A web domain is the only hint that it takes. This one makes it lean to Windows-1252.
    detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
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
    /// Starts at the first of the opening lines that `score` finds most like a header. It is given the rows from there on.
    pub fn find(text: &'a str, score: impl Fn(Rows<'_>) -> usize) -> Option<Self> {
        let opening = &text[..text.floor_char_boundary(OPENING_BYTES)];
        let is_break = |index: usize| is_line_break(&opening.as_bytes()[index]);
        let starts = (0..opening.len()).filter(|&index| !is_break(index) && (index == 0 || is_break(index - 1)));
        let mut best = (0, None);
        for (start, separator) in starts.take(MOST_TITLE_LINES).flat_map(|start| SEPARATORS.map(|mark| (start, mark))) {
            let score = score(Table { text: opening, start, separator }.rows());
            if score > best.0 {
                best = (score, Some(Self { text, start, separator }));
            }
        }
        best.1
    }

    /// The rows, from the header on.
    pub fn rows(&self) -> Rows<'a> {
        Rows { table: *self, reader: reader(&self.text.as_bytes()[self.start..], self.separator), counted: 0, line: 1 }
    }
}

pub struct Rows<'a> {
    table: Table<'a>,
    reader: csv::Reader<&'a [u8]>,
    /// `line` is that of this byte.
    counted: usize,
    line: usize,
}

impl Rows<'_> {
    fn position(&self) -> usize {
        self.table.start + self.reader.position().byte() as usize
    }

    /// Reads the next row into `record`, and gives the line that it starts on.
    pub fn next_into(&mut self, record: &mut StringRecord) -> Option<usize> {
        let bytes = self.table.text.as_bytes();
        let blank = bytes[self.position()..].iter().take_while(|byte| is_line_break(byte)).count();
        let row_start = self.position() + blank;
        let ends_line = |&index: &usize| match bytes[index] {
            b'\r' => bytes.get(index + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (self.counted..row_start).filter(ends_line).count();
        self.counted = row_start;
        // It cannot fail: the text is in memory and is UTF-8, and rows may have any length.
        self.reader.read_record(record).unwrap_or(false).then_some(self.line)
    }

    /// Takes the first row that is not `empty`, if it is `wanted`. Otherwise takes nothing.
    pub fn next_if(
        &mut self,
        empty: fn(&StringRecord) -> bool,
        wanted: fn(&StringRecord) -> bool,
    ) -> Option<StringRecord> {
        let mut ahead = reader(&self.table.text.as_bytes()[self.position()..], self.table.separator);
        let (before, mut row) = ahead.records().flatten().enumerate().find(|(_, row)| !empty(row))?;
        wanted(&row).then(|| {
            (0..=before).for_each(|_| _ = self.next_into(&mut row));
            row
        })
    }

    /// Whether the file ends in the row just read, with no line break.
    pub fn is_unterminated(&self) -> bool {
        self.position() == self.table.text.len() && !self.table.text.ends_with(['\n', '\r'])
    }
}
