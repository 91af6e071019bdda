//! `--lang` and the locale: what they change, and what they never do.

use crate::support::{DUEL, Folder, Ran, failing_duel};

const BRAZIL: (&str, &str) = ("LANG", "pt_BR.UTF-8");

fn folder() -> Folder {
    let misspelt = DUEL.replace(r#"["slash"]"#, r#"["slahs"]"#);
    Folder::with(&[("duel.json", DUEL), ("failing.json", &failing_duel()), ("misspelt.json", &misspelt)])
}

fn under(locale: &[(&str, &str)], folder: &Folder, line: &str) -> Ran {
    let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
    for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(variable);
    }
    command.envs(locale.iter().copied()).output().unwrap().into()
}

fn in_brazil(line: &str) -> Ran {
    under(&[BRAZIL], &folder(), line)
}

#[test]
fn the_locale_picks_the_language_and_english_stands_in_for_the_rest() {
    let check = |locale| under(locale, &folder(), "check duel.json").exits(0);
    check(&[BRAZIL]).prints("Verificação de duel.json: 0 erros, 0 avisos");
    check(&[("LC_ALL", "pt_PT"), ("LANG", "en_US.UTF-8")]).prints("0 erros");
    for locale in [
        &[][..],
        &[("LANG", "fr_FR")],
        &[("LANG", "POSIX")],
        &[BRAZIL, ("LANGUAGE", "pt_BR:pt"), ("LC_ALL", "C")],
    ] {
        check(locale).prints("Checked duel.json: 0 errors, 0 warnings");
    }
}

#[test]
fn the_flag_goes_anywhere_and_beats_the_locale() {
    for line in ["--lang pt-BR check duel.json", "check --lang=pt duel.json", "check duel.json --lang pt-BR"]
    {
        under(&[], &folder(), line).exits(0).prints("0 erros");
    }
    in_brazil("check duel.json --lang en").exits(0).prints("0 errors");
    in_brazil("check duel.json --lang fr").exits(2).complains("os idiomas são");
    under(&[], &folder(), "check -- --lang=pt").exits(2).complains("there is no file");
}

#[test]
fn numbers_are_written_as_the_language_writes_them() {
    in_brazil("sim duel.json --runs 1500 --seed 12345")
        .exits(0)
        .prints("A equipe heroes vence 100,0% de 1.500 combates.")
        .prints("99,74% a 100,00%")
        .prints("--seed 12345");
}

#[test]
fn errors_keep_their_exit_codes() {
    in_brazil("run misspelt.json").exits(2).complains("erro: ").complains("você quis dizer `slash`?");
    in_brazil("run failing.json").exits(1).complains("divisão por zero");
    in_brazil("sim failing.json --runs 2")
        .exits(1)
        .complains("2 combates falharam.")
        .complains("divisão por zero");
    in_brazil("skill duel.json --team heros")
        .exits(2)
        .complains(r#"não existe equipe "heros"; você quis dizer "heroes"?"#);
    in_brazil("replay gone.replay").exits(2).complains("gone.replay: o arquivo ou a pasta não existe");
    in_brazil("test duel.json --set abilities.slash.effects.0.amount=25")
        .exits(1)
        .prints("esperado: 20; obtido: 25");
}

#[test]
fn json_ignores_the_locale_and_only_its_text_follows_the_flag() {
    let folder = folder();
    for (line, text) in [
        ("check misspelt.json --json", "/errors/0/message"),
        ("run failing.json --json", "/error"),
        ("test failing.json --json", "/scenarios/0/error"),
        ("sim failing.json --runs 2 --json", "/failed/0/message"),
    ] {
        let english = under(&[], &folder, line);
        let local = under(&[BRAZIL], &folder, line).exits(english.code);
        assert_eq!(local.out, english.out, "{line}");
        let mut asked = under(&[], &folder, &format!("{line} --lang pt-BR")).exits(english.code).json();
        let original = english.json().pointer(text).unwrap().clone();
        assert_ne!(std::mem::replace(asked.pointer_mut(text).unwrap(), original.clone()), original, "{line}");
        assert_eq!(asked, english.json(), "{line}");
    }
    for line in ["describe duel.json --json", "schema"] {
        let english = under(&[], &folder, line).out;
        assert_eq!(under(&[BRAZIL], &folder, line).out, english, "{line}");
        assert_ne!(
            under(&[], &folder, &format!("{line} --lang pt-BR")).json(),
            english.parse::<serde_json::Value>().unwrap()
        );
    }
}

#[test]
fn csv_and_replays_are_the_same_in_every_language() {
    let written = |language: &str| {
        let folder = folder();
        let ask = |line: &str| under(&[], &folder, &format!("{line} --lang {language}")).exits(0).out;
        let csv = ask("sweep duel.json --vary abilities.slash.effects.0.amount=0.5,30 --runs 1200 --csv");
        ask("run duel.json --record duel.replay");

        (csv, std::fs::read(folder.path().join("duel.replay")).unwrap())
    };
    assert_eq!(written("pt-BR"), written("en"));
}

#[test]
fn every_report_and_its_page_is_in_portuguese() {
    let folder = folder();
    for (line, words) in [
        ("sim", "A equipe heroes vence"),
        ("sweep --vary teams.monsters.ogre.resources.health=10,20", "com todos os valores"),
        (
            "tune --vary teams.monsters.ogre.resources.health=10..20:10 --win-rate 100% --tolerance 50%",
            "a meta é 100%",
        ),
        ("compare --patch abilities.slash.effects.0.amount=10", "em 5 pares de combates"),
        ("weights", "Como está, a equipe heroes vence 100,0%"),
        ("matrix --squads", "é quem mais vence"),
        ("skill --player heroes=search:5", "com bom jogo"),
        ("coach --out new.json --player heroes=search:5", "O bom jogo venceu"),
    ] {
        let (command, flags) = line.split_at(line.find(' ').unwrap_or(line.len()));
        let line = format!("{command} duel.json{flags} --runs 5 --html page.html");
        under(&[BRAZIL], &folder, &line).exits(0).prints(words);
        let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
        assert!(page.contains(r#"<html lang="pt-BR">"#) && page.contains(words), "{line}");
    }
}

#[test]
fn the_help_is_in_portuguese_however_it_is_asked_for() {
    for line in ["sim --help --lang pt-BR", "--lang pt-BR sim -h", "help sim --lang pt-BR"] {
        let help = under(&[], &folder(), line).exits(0).prints("Uso: peleja sim [OPÇÕES] <ARQUIVO>");
        help.prints("--set <CAMINHO=VALOR>").prints("Mostra a ajuda").prints("Exemplos:\n  peleja sim ");
    }
    in_brazil("--help").exits(0).prints("Comandos:").prints("Joga muitos combates");
    in_brazil("tune --help").exits(0).prints("1%]");
}

#[test]
fn so_are_the_complaints_about_arguments() {
    for (line, complaint) in [
        ("smi", "não existe o comando 'smi'"),
        ("sim", "é preciso informar: <ARQUIVO>"),
        ("sim duel.json --rusn 1", "você quis dizer '--runs'?"),
        ("sim duel.json --runs", "falta o valor de '--runs <N>'"),
        ("sim duel.json --runs 0", "ele deve ser de pelo menos 1"),
        ("sim duel.json --runs 1.000", "escreva um número inteiro"),
        ("sim duel.json --json --json", "'--json' só pode aparecer uma vez"),
        ("sim duel.json --precision 5", "você quis dizer 5%?"),
        ("sim -x", "use '-- -x'"),
        ("matrix duel.json --count=-1", "ele está fora da faixa 0..=4294967295"),
        ("matrix duel.json --mode chess", "os valores possíveis são: turns, realtime"),
        ("sweep duel.json --vary a=1..2:0", "o passo de uma faixa não pode ser 0"),
        ("sweep duel.json --vary a=1 --csv --json", "não é possível usar '--csv' junto com '--json'"),
        ("sim duel.json \u{1b}[2J", r"argumento inesperado: '\u{1b}[2J'"),
    ] {
        in_brazil(line).exits(2).complains("erro: ").complains(complaint);
    }
}
