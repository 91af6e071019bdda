//! Finds the name that someone most likely meant.

/// Comparing costs the product of two lengths, and nobody mistypes a name this long.
const LONGEST: usize = 100;

/// The candidate that is fewest slips away, or else the closest in length that holds `wanted` or is held by it.
pub(crate) fn nearest_name<'a>(wanted: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    if wanted.len() > LONGEST {
        return None;
    }
    let wanted = simplified(wanted);
    let length = wanted.chars().count();
    let allowed = (length / 3).max(1) + usize::from(length == 5);
    let rank = |candidate: &str| {
        let candidate = simplified(candidate);
        let other_length = candidate.chars().count();
        let gap = length.abs_diff(other_length);
        let slips = (gap <= allowed).then(|| strsim::osa_distance(&wanted, &candidate));
        let overlaps =
            length.min(other_length) > 2 && (candidate.contains(&wanted) || wanted.contains(&candidate));
        slips.filter(|slips| *slips <= allowed).or(overlaps.then_some(LONGEST + gap))
    };
    let ranked = candidates.filter(|name| name.len() <= LONGEST).filter_map(|name| Some((rank(name)?, name)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

fn simplified(name: &str) -> String {
    name.chars()
        .filter(|character| !matches!(character, '_' | '-' | ' '))
        .flat_map(char::to_lowercase)
        .collect()
}
