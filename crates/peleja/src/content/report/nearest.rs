//! Finds the name that someone most likely meant.

/// Comparing costs the product of two lengths, and nobody mistypes a name this long.
const LONGEST: usize = 100;
const SEPARATORS: [char; 3] = ['_', '-', ' '];

/// The candidate that is fewest slips away, up to one in three letters; or else the closest in length that `wanted` is
/// a good part of, or that is a good part of it.
pub fn nearest_name<'a>(wanted: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    if wanted.len() > LONGEST {
        return None;
    }
    let simple = simplified(wanted);
    let length = simple.chars().count();
    let rank = |candidate: &str| {
        let other = simplified(candidate);
        let other_length = other.chars().count();
        let (shorter, longer) = (length.min(other_length), length.max(other_length));
        let allowed = longer / 3;
        let slips = (longer - shorter <= allowed).then(|| strsim::osa_distance(&simple, &other));
        let overlaps = shorter > 2
            && shorter >= allowed
            && (is_part_of(&simple, candidate) || is_part_of(&other, wanted));
        slips.filter(|slips| *slips <= allowed).or(overlaps.then_some(LONGEST + longer - shorter))
    };
    let ranked = candidates.filter(|name| name.len() <= LONGEST).filter_map(|name| Some((rank(name)?, name)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

/// Whether one of the words of `name` starts with `part`, which may run on into the next ones.
fn is_part_of(part: &str, name: &str) -> bool {
    let later_words = name.match_indices(SEPARATORS).map(|(at, _)| &name[at..]);
    [name].into_iter().chain(later_words).any(|rest| simplified(rest).starts_with(part))
}

fn simplified(name: &str) -> String {
    name.chars().filter(|character| !SEPARATORS.contains(character)).flat_map(char::to_lowercase).collect()
}
