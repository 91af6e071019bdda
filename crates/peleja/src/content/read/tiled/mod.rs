//! Reads a map of the Tiled editor, and turns it into the `rows`, `spots` and `regions` of ours.

mod objects;
mod pixels;
mod rules;
mod soundness;

use std::cell::RefCell;
use std::io::{self, Cursor};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use super::{Entry, Node, Reader, names, unreadable};
use crate::content::report::Report;
use crate::content::schema::maps::GRID;
use crate::limits;
use crate::messages::{Message, message};
use pixels::Pixels;

/// A layer, with the groups that it is in.
struct Layer<'a> {
    /// Itself first.
    lineage: Vec<tiled::Layer<'a>>,
}

impl<'a> Layer<'a> {
    fn all_of(map: &'a tiled::Map) -> Vec<Self> {
        let mut all: Vec<_> = map.layers().map(|layer| Self { lineage: vec![layer] }).collect();
        let mut place = 0;
        while let Some(Self { lineage }) = all.get(place) {
            let inner = lineage[0].as_group_layer().into_iter().flat_map(|group| group.layers());
            let inner: Vec<_> =
                inner.map(|layer| Self { lineage: [&[layer], &lineage[..]].concat() }).collect();
            all.extend(inner);
            place += 1;
        }
        all
    }

    fn is_in(&self, name: &str) -> bool {
        self.lineage.iter().any(|layer| layer.name.trim() == name.trim())
    }

    fn objects(&self) -> impl Iterator<Item = tiled::Object<'a>> + use<'a> {
        self.lineage[0].as_object_layer().into_iter().flat_map(|layer| layer.objects())
    }
}

struct Drawing<'a> {
    file: &'a Node,
    pixels: Pixels<'a>,
    layers: Vec<Layer<'a>>,
}

impl Drawing<'_> {
    /// Reports a name that no layer has.
    fn check_layer(&self, name: &Node, report: &mut Report) -> Option<()> {
        let text = name.text()?;
        if !self.layers.iter().any(|layer| layer.is_in(text)) {
            report.unknown(name.span, "layer", text, self.layers.iter().map(|layer| &*layer.lineage[0].name));
            return None;
        }
        Some(())
    }

    fn written_out(&self, map: &Node, report: &mut Report) -> Option<Node> {
        let span = self.file.span;
        let mut legend = map.get("legend").map_or_else(Vec::new, |legend| legend.all_entries().to_vec());
        let rows = self.rows(map.items_of("tiles"), &mut legend, report);
        let (spots, regions) = self.named_places(map.items_of("objects"), report)?;
        let rows = Node::list(span, rows?.iter().map(|row| Node::word(span, row)).collect());
        let grid = Node::word(span, GRID.word(self.pixels.grid()));
        let legend = Node::map(span, legend);
        let drawn = Node::object(
            span,
            [("rows", rows), ("grid", grid), ("legend", legend), ("spots", spots), ("regions", regions)],
        );
        let mut whole = map.over(&drawn);
        whole.entries_mut()?.retain(|field: &Entry| !matches!(&*field.key, "file" | "tiles" | "objects"));
        Some(whole)
    }
}

impl Reader<'_> {
    pub(super) fn tiled_map(&mut self, from: &str, map: &Node) -> Option<Node> {
        let file = map.get("file")?;
        let written = file.text()?;
        if names::extension(written) != "tmx" {
            return self.report.refuse(file.span, message!("tiled_not_tmx"));
        }
        let (name, bytes) =
            self.beside(from, written).inspect_err(|cause| self.missing(from, file, cause)).ok()?;
        // The damage that the library is known to panic on is checked beforehand. This is for any other.
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            let drawn = self.parse(&name, bytes)?;
            let pixels =
                Pixels::of(&drawn).map_err(|cause| message!("file_unreadable", file = written, cause))?;
            Ok(Drawing { file, pixels, layers: Layer::all_of(&drawn) }.written_out(map, self.report))
        }));
        let damaged = || Err(message!("file_unreadable", file = written, cause = message!("tiled_damaged")));
        attempt.unwrap_or_else(|_| damaged()).unwrap_or_else(|message| self.report.refuse(file.span, message))
    }

    fn parse(&mut self, name: &str, bytes: Arc<[u8]>) -> Result<tiled::Map, Message> {
        const ITSELF: &str = "(map)";
        let shown = self.store.shown(name);
        soundness::check(&bytes).map_err(|cause| message!("file_unreadable", file = shown, cause))?;
        let reader = RefCell::new((self, 0));
        let read = |path: &Path| {
            let (reader, count) = &mut *reader.borrow_mut();
            *count += 1;
            match path.to_string_lossy() {
                // A template that names itself would be read without end.
                _ if *count > limits::FILES_OF_A_MAP => Err(io::Error::other(message!("tiled_damaged"))),
                path if path == ITSELF => Ok(Cursor::new(bytes.clone())),
                path => {
                    let (_, bytes) = reader.beside(name, &path)?;
                    soundness::check(&bytes).map_err(io::Error::other)?;
                    Ok(Cursor::new(bytes))
                }
            }
        };
        tiled::Loader::with_reader(read).load_tmx_map(ITSELF).map_err(|error| match error {
            tiled::Error::ResourceLoadingError { path, err } if err.is::<io::Error>() => {
                let cause = err.downcast::<io::Error>().map_or_else(io::Error::other, |cause| *cause);
                message!("file_unreadable", file = shown, cause = unreadable(&path.to_string_lossy(), &cause))
            }
            error => message!("file_unreadable", file = shown, cause = error.to_string()),
        })
    }

    /// The name and the bytes of the one file that `written` points at, which are kept for reading it all again.
    fn beside(&mut self, from: &str, written: &str) -> io::Result<(String, Arc<[u8]>)> {
        self.report.includes.push((self.store.shown(from), written.to_owned()));
        let found = self.store.find(from, written)?;
        let [name] = &found[..] else { return Err(io::Error::other(message!("not_a_regular_file"))) };
        let (name, bytes) = (name.clone(), self.store.read(name)?);
        self.bundle.files.insert(name.clone(), bytes.clone());
        self.bundle.includes.insert((from.to_owned(), written.to_owned()), found);
        Ok((name, bytes))
    }
}
