//! The flags of the `peleja` command, and the fields of the JSON that it prints for the examples.

use serde_json::Value;

use crate::{List, Result, cargo};

const HEALTH: &str = "units.tyrant.resources.health";
/// Objects whose keys are the content's own names.
const BY_NAME: [&str; 7] = ["units", "teams", "resources", "stats", "abilities", "params", "custom_data"];

fn printed_by(arguments: &str) -> Result<String> {
    let mut peleja = cargo();

    peleja.args(["run", "--release", "--"]).args(arguments.split(' '));
    Ok(String::from_utf8(peleja.output()?.stdout)?)
}

pub fn list() -> Result<List> {
    let mut list = List::new();
    let help = printed_by("-h")?;
    let commands =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for name in names.filter(|name| !["", "help"].contains(name)) {
        let help = printed_by(&format!("{name} -h"))?;
        let heads = help
            .lines()
            .filter_map(|line| line.strip_prefix("  ")?.trim_start_matches("    ").split("  ").next());
        let is_argument =
            |head: &&str| head.starts_with(['-', '<', '[']) && help.contains(&format!("  {head}  "));
        list.extend(heads.filter(is_argument).map(|head| format!("peleja {name} {head}")));
    }
    let mut runs = vec![
        "check examples/raid.json".to_owned(),
        "check api/samples/error.json".into(),
        "check api/samples/warning.json".into(),
        "test examples/cookbook".into(),
        "describe examples/raid.json".into(),
        // It ends with projectiles in flight.
        "run examples/arena.json --set max_seconds=4".into(),
        "sim examples/raid.json --runs 20".into(),
        format!("sweep examples/raid.json --runs 20 --vary {HEALTH}=1000,2000"),
        format!(
            "tune examples/raid.json --runs 400 --vary {HEALTH}=500..3000 --win-rate 50% --tolerance 10%"
        ),
        format!("compare examples/raid.json --runs 20 --patch {HEALTH}=1000"),
        "weights examples/raid.json --runs 20".into(),
        "matrix examples/raid.json --runs 4".into(),
    ];
    for file in std::fs::read_dir(format!("{}/../examples/cookbook", crate::HERE))? {
        runs.push(format!("run examples/cookbook/{} --explain", file?.file_name().display()));
    }
    runs.extend(["raid", "arena"].map(|name| format!("run examples/{name}.json --explain")));
    for run in runs {
        let json = serde_json::from_str(&printed_by(&format!("{run} --json"))?);
        let name = run.split(' ').next().unwrap_or_default();
        add_fields(&json.map_err(|error| format!("{run}: {error}"))?, &format!("json {name} "), &mut list);
    }
    Ok(list)
}

fn add_fields(value: &Value, path: &str, list: &mut List) {
    match value {
        Value::Array(items) => {
            for item in items {
                add_fields(item, &format!("{path}[{}]", item["type"].as_str().unwrap_or_default()), list);
            }
        }
        Value::Object(fields) => {
            let by_name = BY_NAME.iter().any(|parent| path.rsplit('.').next() == Some(parent));
            for (key, field) in fields {
                let path = format!("{path}.{}", if by_name { "*" } else { key });
                add_fields(field, &path, list);
                list.insert(path);
            }
        }
        _ => {}
    }
}
