use super::{dump, file, load};
use crate::content::Content;

const FIRST: &str = r#"{"stats": {"old": 1}, "statuses": {"gone": {},
    "kept": {"influences": [{"channel": "old", "bucket": "increased", "value": "holder.agility"}]}}}"#;

#[test]
fn a_revision_keeps_every_id_and_every_earlier_version() {
    let first = load(FIRST);
    let buckets = r#""rules": {"buckets": [{"bucket_id": "more", "operation": "multiply"}]}"#;
    let second =
        first.revise(&file(&format!(r#"{{{buckets}, "statuses": {{"new": {{}}, "kept": {{}}}}}}"#))).unwrap();
    let before = first.compiled();
    let after = second.compiled();
    assert!(before.statuses.names().all(|name| before.statuses.id(name) == after.statuses.id(name)));
    let kept = before.statuses.id("kept").unwrap();
    let old = &after.versions[before.statuses[kept]];
    let new = &after.versions[after.statuses[kept]];
    assert_eq!((old.revision, new.revision, new.influences.len()), (1, 2, 0));
    assert_eq!(&*after.rules.buckets[usize::from(old.influences[0].bucket)].id, "increased");
    assert!(second.descends_from(&first) && second.descends_from(&second) && !first.descends_from(&second));
    assert!(!second.descends_from(&load("{}")));
}

#[test]
fn a_revision_cannot_refer_to_what_it_dropped_or_close_a_cycle_with_live_statuses() {
    let fault = |text| load(FIRST).revise(&file(text)).unwrap_err().diagnostics()[0].message().to_owned();
    assert_eq!(fault(r#"{"items": {"i": {"auras": [{"status_id": "gone"}]}}}"#), "unknown status `gone`");
    let back = r#"{"stats": {"old": 1}, "items": {"i": {"influences": [{"channel": "agility", "bucket": "flat", "value": "holder.old"}]}}}"#;
    assert!(fault(back).contains("cycle"));
}

#[test]
fn stored_revisions_compile_to_the_same_content_and_hold_no_path_of_the_machine() {
    let root = env!("CARGO_MANIFEST_DIR");
    // An expectation knows its file and line, which stored content does not.
    let raid = crate::Sources::path(format!("{root}/../../examples/raid.json"));
    let first = Content::from_sources(&raid.set("expect", "[]")).unwrap();
    let second = first.revise(&first.sources().set("rules.tick_rate", "30")).unwrap();
    let stored = second.revisions().iter().map(|revision| (revision.number, revision.written()));
    assert!(!format!("{:?}", stored.clone().collect::<Vec<_>>()).contains(root));
    assert!(dump(&Content::open(None, stored).unwrap()) == dump(&second));
}
