//! The limit on the work of a whole battle.

use std::path::{Path, PathBuf};

use peleja::{Battle, Campaign, Content, Control, Error, Progress, Sources};

use crate::harness::*;

const LIMIT: u64 = 20_000;

/// One more in each second, for ever.
fn piling(scene: Scene, effect: Value) -> Scene {
    let ant = json!({"resources": {"health": 1}});
    scene
        .define("units", "ant", ant)
        .holding("a", "s", triggers([every(1, [effect])]))
        .rule("max_work", LIMIT)
}

fn zone() -> Value {
    around("zone", [modify("health", 0)]).with(json!({"radius": 1, "duration": 900_000, "interval": 6}))
}

#[test]
fn what_piles_up_slowly_is_refused_with_its_count() {
    let shot = homing([damage(1)]).set("speed", 0.001).set("count", 5).to("all_enemies");
    let summon = effect("summon").set("unit", "ant");
    let timeless = [zone(), delay(900_000, [damage(1)]), summon];
    let in_both =
        timeless.into_iter().flat_map(|it| both_for(100_000).map(|scene| piling(scene, it.clone())));
    for scene in in_both.chain([piling(realtime(600_000), shot)]) {
        let mut battle = scene.battle();
        let error = battle.run().unwrap_err().to_string();
        assert!(
            error.contains("work in one battle (20000)") && error.contains("`rules.max_work`"),
            "{error}"
        );
        assert!(battle.work() > LIMIT / 2 && battle.work() < LIMIT + 4_096, "{}", battle.work());
        assert!(battle.time() < 3_000.into(), "{}", battle.time());
    }
}

#[test]
fn the_refusal_comes_at_the_same_step_however_the_battle_is_played() {
    let scene = piling(realtime(600_000), zone());
    let mut run = scene.battle();
    run.run().unwrap_err();
    let mut stepped = scene.battle();
    stepped.forbid_shortcuts();
    while stepped.step().is_ok() {
        if stepped.steps().is_multiple_of(500) {
            let snapshot = stepped.snapshot();
            stepped.step().ok();
            stepped.restore(&snapshot).unwrap();
            stepped = Battle::load(&stepped.save()).unwrap();
        }
    }
    assert_eq!((stepped.steps(), stepped.work()), (run.steps(), run.work()));
}

#[test]
fn a_host_can_raise_the_limit_of_a_battle_that_has_met_it() {
    let scene = piling(realtime(120), zone());
    let mut battle = scene.battle();
    assert!(matches!(battle.run(), Err(Error::Failed(_))));
    let raised = battle.content().revise(&scene.sources().set("rules.max_work", "1000000")).unwrap();
    battle.reload(&raised).unwrap();
    battle.run().unwrap();
}

#[test]
fn by_default_only_a_battle_that_ends_has_a_limit() {
    let step_on_from = |work: u64, ends: &str| {
        let save = realtime(600).set("ends", ends).battle().save();
        let save = tampering::edited(&save, |file| file["state"]["work"] = work.into());
        let mut battle = Battle::load(&save).unwrap();
        (0..4_096).try_for_each(|_| battle.step().map(drop))
    };
    step_on_from(20_190_000, "last_team").unwrap();
    assert!(step_on_from(20_200_000, "last_team").unwrap_err().to_string().contains("(20200000)"));
    step_on_from(1 << 50, "never").unwrap();
}

fn json_files(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { json_files(&path) } else { vec![path] };
    let all = folder.read_dir().unwrap().flat_map(|entry| within(entry.unwrap().path()));
    all.filter(|path| path.extension().is_some_and(|end| end == "json")).collect()
}

/// Those that are scenarios or campaigns.
pub fn examples() -> Vec<(PathBuf, Content)> {
    let load = |path: PathBuf| Some((path.clone(), Content::from_sources(&Sources::path(path)).ok()?));
    let all = json_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples"))
        .into_iter()
        .filter_map(load);
    all.filter(|(_, content)| content.mode().is_some() && !content.is_endless()).collect()
}

#[test]
fn no_example_does_a_hundredth_of_the_work_allowed() {
    let mut most = (0, PathBuf::new());
    for (path, content) in examples() {
        let mut note = |battle: &Battle| most = most.clone().max((battle.work(), path.clone()));
        if content.is_campaign() {
            Campaign::new(&content, 1).unwrap().run(|_, battle| note(battle)).unwrap();
        } else {
            let mut battle = Battle::new(&content, 1).unwrap();
            battle.run().unwrap();
            note(&battle);
        }
    }
    assert!((1_000..200_000).contains(&most.0), "{most:?}");
}

#[test]
fn playouts_are_no_part_of_a_battles_work() {
    let scene =
        turns(3).using("a", "hit", does([damage("1d4")])).using("a", "mend", does([heal(1)]).to("self"));
    let mut battle = scene.battle();
    battle.set_team_control("blue", Control::Search { playouts: 200 }).unwrap();
    while battle.step().unwrap() == Progress::Running {}
    assert!(battle.work() < 100, "{}", battle.work());
}
