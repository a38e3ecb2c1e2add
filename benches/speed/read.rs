//! Reading each format, at two sizes.

use powermaze::{Algorithm, Format, Generator, Reader};

use crate::measure::{best, table, time};
use crate::memory::peak;

pub fn reading() {
    table(&[
        "Format",
        "1000×1000",
        "3162×3162",
        "Time for ten times the rooms",
        "Bytes a room, at each size",
    ]);
    for &format in Format::ALL {
        let [(small, small_bytes), (large, large_bytes)] = [1000, 3162].map(|side| {
            let generator = Generator::new(side, side)
                .seed(0)
                .algorithm(Algorithm::Scatter)
                .format(format);
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, generator.generate().unwrap().to_string()).unwrap();
            let read = || Reader::new().read_file(&file).unwrap();
            (best(read), peak(read) as f64 / (side * side) as f64)
        });
        let ratio = large / small;
        println!(
            "| {format} | {} | {} | {ratio:.1}× | {small_bytes:.1}, {large_bytes:.1} |",
            time(small),
            time(large)
        );
    }
}
