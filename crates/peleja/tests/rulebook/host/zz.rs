use super::fixtures::assert_has;
use super::*;
use peleja::*;
#[test]
#[ignore]
fn zz_many() {
    let (mut saves, mut replays, mut bad) = (0, 0, vec![]);
    let mut files: Vec<_> = std::fs::read_dir("/tmp/v1").unwrap().map(|f| f.unwrap().path()).collect();
    files.sort();
    for path in files {
        let name = path.to_str().unwrap().to_owned();
        if name.ends_with(".json") {
            continue;
        }
        let (bytes, Ok(known)) = (std::fs::read(&path).unwrap(), std::fs::read(format!("{name}.json")))
        else {
            continue;
        };
        let known: Value = serde_json::from_slice(&known).unwrap();
        let r = std::panic::catch_unwind(|| {
            let mut events = vec![];
            if name.ends_with(".save") {
                let b = Battle::load(&bytes).unwrap();
                assert_has(&state_of(&b), &known["state"], &name);
                let mut b = Battle::load(&b.save()).unwrap();
                for _ in 0..60 {
                    if b.step().is_err() {
                        break;
                    }
                    events.extend(events_of(&b));
                }
            } else {
                let replay = Replay::from_bytes(&bytes).unwrap();
                let mut p = replay.play().unwrap();
                while p.advance().unwrap() {
                    if format!("{:?}", p.battle().content()).contains("revision: 1,") == false
                        || p.omission().is_some_and(|o| o.call == "a reload")
                    {
                        return;
                    }
                    assert!(p.omission().is_none(), "{name} {:?}", p.omission());
                    events.extend(events_of(p.battle()));
                }
            }
            assert_has(&events.into(), &known["events"], &name);
        });
        if name.ends_with(".save") {
            saves += 1
        } else {
            replays += 1
        }
        if r.is_err() {
            bad.push(name)
        }
    }
    println!("{saves} saves {replays} replays, bad {}: {bad:?}", bad.len());
}
