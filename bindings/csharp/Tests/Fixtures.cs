using Peleja;

internal static class Fixtures
{
    public static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new InvalidOperationException($"expected {expected}, and got {actual}");
    }

    public static void Has(string part, string text) => Equal(part, text.Contains(part) ? part : text);

    public static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T error) { return error; }
        throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
    }

    public static PelejaException Fails(ErrorKind kind, Action action)
    {
        var error = Throws<PelejaException>(action);
        Equal(kind, error.Kind);
        return error;
    }

    public static Sources Files() => Sources.InMemory("duel.json")
        .File("duel.json", File.ReadAllText("duel.json"))
        .File("content.json", File.ReadAllBytes("content.json"));

    public static (Battle, UnitId Knight, UnitId Orc) Duel()
    {
        using var content = Content.Load(Files());
        var battle = new Battle(content);
        return (battle, battle.FindUnit("knight"), battle.FindUnit(1));
    }

    public static (Battle, UnitId Knight, UnitId Orc) KnightsTurn()
    {
        var (battle, knight, orc) = Duel();
        battle.SetControl(knight, Control.Host);
        while (!battle.Step().Waiting) { }
        return (battle, knight, orc);
    }

    // In real time: a hero at the origin, and an idle orc with 80 health at (9, 0).
    public static (Battle, UnitId Hero, UnitId Orc) Field(string hero)
    {
        using var content = Content.Load(Files());
        var battle = new Battle(content, new Setup(Mode.Realtime, "heroes", "monsters") { HostMoves = true, Endless = true }, 1);
        var orc = battle.Spawn("orc", "monsters", new Position(9, 0), "Grão", new Dictionary<string, Number> { ["max_health"] = 80 });
        battle.SetControl(orc, Control.Host);
        return (battle, battle.Spawn(hero, "heroes"), orc);
    }
}
