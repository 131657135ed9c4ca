//! The arguments that `read` and `fit` share.

use std::path::PathBuf;

use clap::Args;

use crate::choices::one_of;
use crate::reader::{self, Export, Options, Quantity, Side, Unit, key};
use crate::{Failure, report};

#[derive(Args)]
pub struct Files {
    /// Exports in CSV, each of at most 1 GiB and 5,000,000 shots.
    ///
    /// Garmin, TrackMan, Foresight, Rapsodo, Square Golf, Awesome Golf, SkyTrak, GSPro and libgolf are recognised, and so are
    /// the columns that `read` prints. How each file was read goes to standard error.
    #[arg(required = true, value_name = "FILE")]
    pub paths: Vec<PathBuf>,
    /// Name a column, as in --column "carry_yd=Flight". A quantity is a column that `read` prints, spin_rpm or
    /// spin_axis_deg.
    #[arg(long = "column", value_name = "QUANTITY=HEADER", value_parser = column)]
    columns: Vec<(Quantity, String)>,
    /// Say which unit a column is in, as in --unit apex_ft=yd.
    #[arg(long = "unit", value_name = "QUANTITY=UNIT", value_parser = unit)]
    units: Vec<(Quantity, &'static Unit)>,
    /// Say which way the files' positive sidespin curves.
    #[arg(long, value_name = "SIDE", value_parser = one_of(&[("left", Side::Left), ("right", Side::Right)]))]
    sidespin: Option<Side>,
    /// Say which mark is the decimal one, for a file in which 5,619 could mean either.
    #[arg(long, value_name = "MARK", value_parser = one_of(&[("point", '.'), ("comma", ',')]))]
    decimal: Option<char>,
}

fn column(text: &str) -> Result<(Quantity, String), String> {
    let (quantity, value) = text.split_once('=').ok_or("expected a quantity, an equals sign and a value")?;
    Ok((Quantity::named(quantity)?, value.to_owned()))
}

fn unit(text: &str) -> Result<(Quantity, &'static Unit), String> {
    let (quantity, name) = column(text)?;
    let ours = quantity.definition().unit;
    Ok((quantity, ours.alternative(&key(&name)).ok_or(format!("expected {}", ours.alternatives()))?))
}

impl Files {
    /// Reads each file, and reports how.
    pub fn read(&self) -> Result<Vec<Export>, Failure> {
        let Self { columns, units, sidespin, decimal, .. } = self;
        let options =
            Options { columns: columns.clone(), units: units.clone(), sidespin: *sidespin, decimal: *decimal };
        self.paths.iter().map(|path| Ok(reader::read(path, &options).inspect(|export| report(export))?)).collect()
    }
}
