use peleja::Language;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::state::Screen;
use crate::console::{Console, Opening, Words};
use crate::files::Overrides;

const ARENA: &str = include_str!("../../../tests/cli/play/arena.json");

fn with_screen(scenario: &str, language: Language, test: impl FnOnce(&mut Screen)) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("fight.json");
    std::fs::write(&file, scenario).unwrap();
    let overrides = &Overrides::default();
    let words = Words(language);
    let opening = Opening { file: &file, save: None, seed: Some(1), overrides, start_over: false, words };
    test(&mut Screen::new(&mut Console::open(&opening).unwrap()));
}

fn with_arena_scenario(test: impl FnOnce(&mut Screen)) {
    with_screen(ARENA, Language::English, test);
}

impl Screen<'_> {
    /// Arrows and line ends stand for their keys, and `↶` is Control-Z.
    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(match key {
                '↶' => KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL),
                '\n' => KeyCode::Enter.into(),
                '\t' => KeyCode::Tab.into(),
                '↑' => KeyCode::Up.into(),
                '↓' => KeyCode::Down.into(),
                '←' => KeyCode::Left.into(),
                '→' => KeyCode::Right.into(),
                '⇞' => KeyCode::PageUp.into(),
                '⇲' => KeyCode::End.into(),
                '⎋' => KeyCode::Esc.into(),
                other => KeyCode::Char(other).into(),
            });
        }
    }

    /// Picks from menus with the arrow keys and Enter alone.
    #[track_caller]
    fn pick(&mut self, labels: &[&str]) {
        for label in labels {
            let place = self.menu.items.iter().position(|item| item.label == *label).expect(label);
            while self.menu.cursor != place {
                self.keys("↓");
            }
            self.keys("\n");
        }
    }

    fn shown(&mut self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.draw(frame)).unwrap();
        let rows = terminal.backend().buffer().content.chunks(width.into());
        let rows =
            rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned());
        rows.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn assert_shows(&mut self, texts: &[&str]) {
        let shown = self.shown(80, 24);
        texts.iter().for_each(|text| assert!(shown.contains(text), "{text:?} is not in:\n{shown}"));
    }
}

#[test]
fn the_order_health_statuses_actions_preview_and_log_fit_the_standard_terminal() {
    with_arena_scenario(|screen| {
        screen.keys("\nstatus ana bleed\nhp wolf 2 5\n");
        screen.assert_shows(&[
            "Round 1 · João Grilo · actions: 1 main, 1 utility\n▶ João Grilo ████████ 40/40  mana 10/10",
            "  Wolf 2     ██░░░░░░ 5/30",
            "20/20  Bleed (2r)",
            "› Great Swing",
            "Wolf 1: 0–12 damage (mean 3.5)",
            "Wolf 2 loses 25 health.",
        ]);
    });
}

#[test]
fn an_illegal_action_shows_why_and_cannot_be_picked() {
    with_arena_scenario(|screen| {
        screen.keys("\nblast wolf 1\n");
        screen.assert_shows(&["Explosão ✗ on cooldown (2r)", "› End the turn"]);
        screen.pick(&["Volley"]);
        screen.assert_shows(&["\nNot allowed: no action left."]);
    });
}

#[test]
fn real_dice_and_a_called_critical_go_through_the_menus() {
    with_arena_scenario(|screen| {
        screen.pick(&["Game master…", "Dice", "real", "Start the battle", "Great Swing", "Wolf 2"]);
        screen.keys("15\n\t");
        screen.assert_shows(&[
            "Roll 2d6 for João Grilo (2–12), as damage of Great Swing",
            "Critical: yes",
            "Wolf 2: 3–18 damage",
        ]);
        screen.keys("8\n");
        screen.assert_shows(&["18/30", "(critical hit)"]);
        assert_eq!(screen.critical, None);
    });
}

#[test]
fn an_area_asks_who_is_reached_and_previews_the_choice() {
    with_arena_scenario(|screen| {
        screen.pick(&["Start the battle", "Explosão", "Wolf 1"]);
        screen.assert_shows(&["› Everyone it affects", "Wolf 1: 4–8", "Wolf 2: 4–8"]);
        screen.pick(&["Ana"]);
        screen.assert_shows(&["[1] Ana", "Ana: 4–8"]);
        screen.pick(&["Done"]);
        screen.assert_shows(&["damage to Ana", "Wolf 1     ████████ 30/30"]);
    });
}

#[test]
fn every_override_has_a_menu() {
    with_arena_scenario(|screen| {
        screen.pick(&["Game master…", "Health", "Ana"]);
        screen.keys("x\n");
        screen.assert_shows(&["“x” is not a number.", "health ana · value: x"]);
        screen.keys("⎋-2,5\n");
        screen.pick(&["Game master…", "Status", "Ana", "Bleed"]);
        screen.keys("3\n\n");
        screen.pick(&["Game master…", "Add", "Wolf", "Heroes"]);
        screen.keys("Rex \"II\"\n");
        screen.pick(&["Game master…", "Order", "Ana", "Wolf 2", "Done"]);
        screen.pick(&["Game master…", "Auto", "Pack", "Done", "(the usual)", "Start the battle"]);
        screen.assert_shows(&["17.5/20  Bleed (3r)\n  Wolf 2          auto", "▶ Ana", "Wolf (Rex \"II\")"]);
    });
}

#[test]
fn a_rejected_line_stays_to_be_corrected_and_control_z_undoes() {
    with_arena_scenario(|screen| {
        screen.keys("hp jao 3\n");
        screen.assert_shows(&["Did you mean “João Grilo”?\n> hp jao 3"]);
        screen.keys("←←←←o\n");
        screen.assert_shows(&[" 3/40"]);
        screen.keys("↶");
        screen.assert_shows(&[" 40/40", "Undid “hp joao 3”."]);
    });
}

#[test]
fn pages_scroll_and_close() {
    with_screen(ARENA, Language::Portuguese, |screen| {
        screen.keys("ajuda\n");
        screen.assert_shows(&["usar HABILIDADE [ALVO]"]);
        screen.keys("⇲");
        screen.assert_shows(&["quem uma área atinge"]);
        screen.keys("⎋");
        screen.assert_shows(&["› Iniciar o combate"]);
    });
}

#[test]
fn a_crowd_scrolls_to_whoever_acts_and_a_larger_window_shows_more() {
    with_screen(&ARENA.replace("\"count\": 2", "\"count\": 20"), Language::English, |screen| {
        screen.keys(
            "hp ana 20\nstatus ana invulnerable -1\nstatus joao invulnerable -1\nauto pack\nstart\nend\n",
        );
        screen.assert_shows(&["▶ Ana", "+13 in “show”"]);
        let large = screen.shown(180, 60);
        assert!(large.contains("João Grilo      ██") && !large.contains("in “show”"), "{large}");
    });
}

#[test]
fn no_keys_and_no_window_size_crash_it_and_names_stay_text() {
    let scenario = ARENA.replace("João Grilo", &"\\u001b[2J竜".repeat(40));
    let keys: Vec<_> = "\n\n\n\n\n↓↓↓↓↑↑⎋\t 17↶⇞".chars().collect();
    with_screen(&scenario, Language::English, |screen| {
        let mut luck = 1_u64;
        for _ in 0..1500 {
            luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            screen.keys(&keys[(luck >> 33) as usize % keys.len()].to_string());
            let shown = screen.shown(1 + (luck >> 40) as u16 % 150, 1 + (luck >> 50) as u16 % 40);
            assert!(!shown.contains('\u{1b}'));
        }
        assert!(screen.console.history.file.exists());
    });
}

#[test]
fn a_hint_and_a_level_of_play_are_in_the_menus() {
    with_arena_scenario(|screen| {
        screen.pick(&["Game master…", "Auto", "Pack", "Done", "novice"]);
        screen.assert_shows(&["Wolf 1     novice", "with 20 playouts for each decision"]);
        screen.pick(&["Start the battle", "Hint"]);
        screen.assert_shows(&["Hint for João Grilo: ", "Chance of a win for Heroes: about", "Also weighed:"]);
    });
}

#[test]
fn a_question_is_a_menu_that_says_what_each_card_does() {
    let scenario = r#"{
      "mode": "turns",
      "abilities": {"sift": {"cost": {"wit": 0}, "target": "self", "effects": [{"type": "discard_cards", "count": 1}]},
                    "jab": {"effects": [{"type": "damage", "amount": 3}]}, "stab": {"effects": [{"type": "damage", "amount": 9}]}},
      "teams": {"heroes": [{"id": "rogue", "resources": {"health": 9, "wit": 1}, "stats": {"agility": 1},
                            "deck": {"cards": {"sift": 1, "jab": 1, "stab": 1}, "shuffle": false}}],
                "monsters": [{"id": "rat", "resources": {"health": 9}}]}
    }"#;
    with_screen(scenario, Language::English, |screen| {
        screen.keys("start\nsift\n");
        screen.assert_shows(&["Rogue has a choice to make", "a card to discard", "Deals 3 physical damage"]);
        screen.keys("↓");
        screen.assert_shows(&["Deals 9 physical damage"]);
        screen.keys("\n");
        screen.assert_shows(&["Rogue discards Stab."]);
        assert!(!screen.shown(80, 24).contains("gains 0"));
    });
}

const CRYPT: &str = include_str!("../../../tests/cli/play/crypt.json");

#[test]
fn a_cell_is_picked_on_the_map_with_the_arrows_which_preview_the_route() {
    with_screen(CRYPT, Language::English, |screen| {
        screen.pick(&["Start the battle", "Move"]);
        screen.keys("→→→");
        screen.assert_shows(&["2 +  Wi *  ~! *", "To e2 takes 4 of 4", "Leaves the reach of: Rat"]);
        screen.keys("\n");
        screen.assert_shows(&["▶ Wi e2 Witch", "31/40"]);
    });
}

#[test]
fn an_area_is_aimed_on_the_map_or_at_a_cell_that_is_typed() {
    with_screen(CRYPT, Language::English, |screen| {
        screen.pick(&["Start the battle", "Blast", "A cell of the map…"]);
        screen.keys("→→→→");
        screen.assert_shows(&["*  *  Og*Og", "Ogre: 6 damage", "f2 · Floor"]);
        screen.keys("a2\n");
        screen.assert_shows(&["14/20", "60/60"]);
    });
}

#[test]
fn a_map_is_drawn_in_a_window_of_any_size() {
    with_screen(CRYPT, Language::Portuguese, |screen| {
        screen.keys("start\n");
        for (width, height) in [(40, 14), (41, 60), (130, 14), (250, 80)] {
            assert!(screen.shown(width, height).contains("2 +  Wi +"), "{width}×{height}");
        }
    });
}
