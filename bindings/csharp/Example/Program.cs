// A knight that the game controls fights an orc that follows its tactics.
using Peleja;

using var content = Content.FromJson("""
    {
      "mode": "turns", "rules": {"base_crit_chance": 0},
      "abilities": {"strike": {"effects": [{"type": "damage", "amount": 12}]}},
      "teams": {
        "heroes": [{"id": "knight", "resources": {"health": 50}, "abilities": ["strike"]}],
        "monsters": [{"id": "orc", "resources": {"health": 30}, "abilities": ["strike"]}]
      }
    }
    """);
using var battle = new Battle(content, seed: 1);
var knight = battle.FindUnit("knight");
battle.SetControl(knight, Control.Host);
var strike = new Order(knight, "strike", battle.FindUnit("orc"));

while (!battle.Standing.IsOver)
{
    if (!battle.Standing.Waiting) battle.Step();
    else if (battle.Check(strike).IsLegal) battle.Submit(strike);
    else battle.EndTurn();

    foreach (var hit in battle.GetEvents().Where(row => row.Kind == EventType.Damage))
    {
        Console.WriteLine($"{battle.GetName(hit.Target)} takes {hit.Amount}");
    }
}
Console.WriteLine($"{battle.Standing.Winner} win in round {battle.Standing.Round}");
