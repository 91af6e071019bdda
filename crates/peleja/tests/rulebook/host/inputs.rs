//! Whatever a host does is a value, which can be kept or sent and does the same wherever it is performed.

use peleja::{Input, Performed};

use super::meddler::{CALLS, battles, meddle};
use super::*;

fn perform(battle: &mut Battle, input: Value) -> Result<Performed, Error> {
    battle.perform(&serde_json::from_value(input).unwrap())
}

#[test]
fn any_calls_sent_as_json_do_the_same_on_a_peer() {
    for (seed, mut battle) in battles() {
        let mut peer = Battle::load(&battle.save()).unwrap();
        battle.start_recording().unwrap();
        (0..CALLS / 2).for_each(|call| drop(meddle(&mut battle, seed, call)));
        for input in battle.replay().unwrap().inputs() {
            let sent: Input = serde_json::from_str(&serde_json::to_string(input).unwrap()).unwrap();
            assert!(peer.perform(&sent).is_ok() || sent == Input::Step, "seed {seed}: {sent:?}");
        }
        assert_eq!(peer.checksum(), battle.checksum(), "seed {seed}");
    }
}

#[test]
fn it_tells_what_came_of_an_input() {
    let (mut battle, a, _) =
        in_hand(&turns(1).knowing("a", "hit", does([damage(10)])).define("units", "imp", dummy(5)));
    assert_eq!(perform(&mut battle, json!("step")).unwrap(), Performed::Waiting(a));
    let spawned =
        perform(&mut battle, json!({"spawn": {"unit": "imp", "team": "red", "name": "pip"}})).unwrap();
    assert_eq!(spawned, Performed::Spawned(id(&battle, "pip")));
    let hit = json!({"submit": {"actor": 0, "ability": "hit", "target": {"unit": 1}}});
    assert_eq!(perform(&mut battle, hit).unwrap(), Performed::Done);
    same!(now(&battle).health("t"), 990);

    refuses!(perform(&mut battle, json!({"despawn": {"unit": 9}})), Error::StaleHandle);
    refuses!(
        perform(&mut battle, json!({"end_turn": {"unit": 1}})),
        Error::NotNow(_),
        "not that unit's turn"
    );
    battle.set_control(a, Control::Tactics).unwrap();
    battle.run().unwrap();
    assert_eq!(perform(&mut battle, json!("step")).unwrap(), Performed::Nothing);
}
