use peleja_lab::{Axis, Error, Grid, Plan};

use crate::support::*;

fn grid(axes: &[&str]) -> Result<Grid, Error> {
    Grid::new(&duel(&[]), &axes.iter().map(|axis| axis.parse()).collect::<Result<Vec<Axis>, _>>()?, None)
}

fn labels(path: &str, values: &str) -> String {
    grid(&[&format!("{path}={values}")]).unwrap().report([]).axes[0].labels.join(" | ")
}

#[test]
fn each_cell_has_its_true_win_rate() {
    let grid = grid(&[&format!("{RED_AIM}=0.1..0.5:0.2"), &format!("{BLUE_AIM}=20%,1")]).unwrap();
    let sweep = lab().sweep(&grid, Plan::new(4000)).unwrap();
    let expected = [[0.1, 0.2], [0.1, 1.0], [0.3, 0.2], [0.3, 1.0], [0.5, 0.2], [0.5, 1.0]];
    assert_eq!(sweep.cells.len(), expected.len());
    for (cell, [red, blue]) in sweep.cells.iter().zip(expected) {
        assert_eq!(
            cell.values.iter().map(|value| value.number().unwrap().to_f64()).collect::<Vec<_>>(),
            [red, blue]
        );
        assert_near(cell.simulation.teams[0].rate.win_rate, red_wins(red, blue), 0.025);
    }
}

#[test]
fn ranges_are_exact_and_read_as_people_type_them() {
    for (typed, values) in [
        ("0.1..0.3:0.1", "0.1 | 0.2 | 0.3"),
        ("0,1 .. 0,3 : 0,1", "0.1 | 0.2 | 0.3"),
        ("0..50%:25%", "0% | 25% | 50%"),
        ("3..-1:2", "3 | 1 | -1"),
        ("3..1:-1", "3 | 2 | 1"),
        ("1..6:2", "1 | 3 | 5"),
        ("1..4", "1 | 2 | 3 | 4"),
        ("2..2", "2"),
        ("0,5; 1,5", "0.5 | 1.5"),
        ("1, 2,5,", "1 | 2 | 5"),
    ] {
        assert_eq!(labels(RED_AIM, typed), values);
    }
    assert_eq!(labels(CHANCE, "min(actor.aim, 0.2),1"), "min(actor.aim, 0.2) | 1");
    assert_eq!(labels("units.duellist.abilities", r#"[],["strike"]"#), r#"[] | ["strike"]"#);
}

#[test]
fn values_that_are_unclear_or_too_many_are_refused_with_the_cause() {
    for (typed, cause) in [
        ("1..5:0", "cannot be 0"),
        ("1..5:-1", "above 0"),
        ("1...5", "two dots"),
        ("1..many", "\"many\" is not a number"),
        ("10..50%", "did you mean 10%"),
        ("1,000..3,000", "write 1000 or 1.000"),
        ("0,5,1,5", "semicolons"),
        ("", "no values"),
        ("-9000000000000..9000000000000:0.000001", "limit of 10,000"),
    ] {
        let error = grid(&[&format!("{RED_AIM}={typed}")]).unwrap_err().to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
    assert!(grid(&["seed=1,2", "seed=3"]).unwrap_err().to_string().contains("both axes"));
    assert!(
        grid(&["seed=1..200:1", "max_rounds=1..200:1"]).unwrap_err().to_string().contains("40000 values")
    );
}

#[test]
fn a_value_that_does_not_load_is_refused_before_any_is_played() {
    assert!(matches!(grid(&["units.duellist.resources.health=10,5,0"]), Err(Error::Load(_))));
}

#[test]
fn cells_played_apart_join_into_the_same_sweep() {
    let grid = grid(&[&format!("{RED_AIM}=0.2,0.6")]).unwrap();
    let plan = Plan::new(200).brief(true);
    let apart = (0..grid.cells())
        .map(|cell| lab().tally(&grid.content(cell).unwrap(), plan, 0..200).unwrap().report());
    assert_eq!(grid.report(apart), lab().sweep(&grid, plan).unwrap());
}

#[test]
fn a_stopped_sweep_keeps_what_it_has() {
    let grid = grid(&[&format!("{RED_AIM}=0.2,0.6")]).unwrap();
    let sweep = stopped_after(100, |lab| lab.sweep(&grid, Plan::new(u64::MAX)).unwrap());
    assert!(sweep.interrupted && sweep.cells.len() == 1 && sweep.cells[0].simulation.runs >= 100);
}
