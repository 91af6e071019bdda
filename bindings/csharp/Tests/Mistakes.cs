using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Peleja;
using static Fixtures;

internal static class Mistakes
{
    public static void FaultsInContentComeWithTheirPlaces()
    {
        var error = Fails(ErrorKind.Load, () => Content.FromJson("{\n\"unitz\": {}}"));
        Has("content.json:2:1", error.Message);
        Has("\"suggestion\":\"units\"", error.DetailsJson);
    }

    public static void ErrorsAreInTheLanguageThatWasSet()
    {
        Messages.SetLanguage("pt-BR");
        var error = Fails(ErrorKind.Load, () => Content.FromJson("{\"unitz\": {}}"));
        Messages.SetLanguage("en");
        Has("não existe campo `unitz`", error.Message);
    }

    public static void AFailedStepNamesTheUnitToHalt()
    {
        var (battle, _, _) = Field("fool");
        battle.Halt(Fails(ErrorKind.Failed, () => battle.Step()).Actor);
        Equal(1UL, battle.Step().Steps);
    }

    public static void NobodyStaleAndForeignUnitsThrow()
    {
        var (battle, _, orc) = Field("archer");
        battle.Despawn(orc);
        Fails(ErrorKind.Invalid, () => battle.GetUnit(default));
        Fails(ErrorKind.StaleHandle, () => battle.GetStatuses(orc));
        Fails(ErrorKind.ForeignHandle, () => battle.GetUnit(Duel().Orc));
    }

    public static void BadTextsNumbersAndBytesThrow()
    {
        var (battle, knight, orc) = Duel();
        Throws<ArgumentException>(() => battle.FindUnit("orc\0s"));
        Throws<ArgumentException>(() => battle.FindUnit("\ud800"));
        Throws<OverflowException>(() => battle.Apply(knight, orc, Effect.ApplyStatus("might", stacks: -1)));
        Fails(ErrorKind.Invalid, () => battle.FindUnit(null!));
        Fails(ErrorKind.Invalid, () => battle.Place(orc, new Position(float.NaN, 0)));
        Fails(ErrorKind.Unreadable, () => Battle.Load([]));
    }

    public static void ADisposedBattleThrows()
    {
        var (battle, _, _) = Duel();
        battle.Dispose();
        battle.Dispose();
        Throws<ObjectDisposedException>(() => battle.Step());
    }

    public static void AForgottenBattleIsFreedByTheCollector()
    {
        // On a thread that ends, since Mono keeps whatever a stale word on a stack points to.
        nint forgotten = 0;
        var maker = new System.Threading.Thread(() => forgotten = RawHandleOfANewBattle());
        maker.Start();
        maker.Join();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(ErrorKind.StaleHandle, peleja_battle_free(forgotten));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static nint RawHandleOfANewBattle()
    {
        var field = typeof(Battle).GetField("handle", BindingFlags.NonPublic | BindingFlags.Instance)!;
        return ((SafeHandle)field.GetValue(Duel().Item1)!).DangerousGetHandle();
    }

    [DllImport("peleja_c")]
    private static extern ErrorKind peleja_battle_free(nint battle);
}
