using Peleja;
using static Fixtures;

internal static class Capabilities
{
    public static void ContentTellsItsClockAndItsDefinitions()
    {
        using var content = Content.Load(Sources.OnDisk("duel.json"));
        Equal((true, 7UL, 10, (Number)6), (content.IsScenario, content.Seed, content.TickRate, content.RoundSeconds));
        Has("10 de dano", content.Describe(Section.Ability, "lança", "pt-BR"));
        Has("Lança ⚔", content.DefinitionJson(Section.Ability, "lança"));
        Has("\"id\":\"frost\"", content.DefinitionsJson(Section.DamageType));
    }

    public static void AScenarioRunsToItsEndAndStartsOver()
    {
        var (battle, knight, _) = Duel();
        var end = battle.Run();
        Equal((Outcome.Win, "heroes", 5U), (end.Outcome, end.Winner, end.Round));
        Equal("knight 60, orc 0", string.Join(", ", battle.GetUnits().Select(unit => $"{unit.Definition} {unit.Health}")));
        Equal(("monsters", true), (battle.GetTeams()[1], battle.HasTag(knight, "human")));
        Has("\"winner\":\"heroes\"", battle.StateJson());
        battle.Reset(ulong.MaxValue);
        Equal((ulong.MaxValue, 0UL), (battle.Standing.Seed, battle.Standing.Steps));
    }

    public static void ActionsComeWithTheReasonForEachRefusal()
    {
        var (battle, knight, orc) = KnightsTurn();
        battle.Apply(knight, knight, Effect.ApplyStatus("fear"));
        var rows = battle.GetActions(knight);
        Equal(("lança", true, Reason.Constrained, "apavorado"), (rows[0].Ability, rows[0].Target.IsNobody, rows[0].Reason, rows[0].Text));
        Equal((orc, true), (rows[3].Target, rows[3].IsLegal));
        var lance = new Order(knight, "lança", orc);
        Equal("fear", battle.Check(lance).Status);
        Equal(Reason.Constrained, Fails(ErrorKind.Refused, () => battle.Submit(lance)).Reason);
    }

    public static void AnOrderIsPreviewedPlayedWithRealDiceAndExplained()
    {
        var (battle, knight, orc) = KnightsTurn();
        Has("\"expected\":23.5", battle.PreviewJson(new Order(knight, "smite", orc)));
        battle.SetDetail(Detail.Explanations);
        battle.Submit(new Order(knight, "smite", orc) { Rolls = [4], Critical = true, Reaching = [orc] });
        var hit = battle.GetEvents().Single(row => row.Kind == EventType.Damage);
        Equal(((Number)36, true, orc, "smite"), (hit.Amount, hit.Critical, hit.Target, hit.Cause));
        Has("\"explanation\":[{", battle.EventsJson());
        Equal(("mana", (Number)0), (battle.GetResources(knight)[1].Name, battle.GetResources(knight)[1].Value));
        Equal(1, battle.GetAbilities(knight)[1].Charges);
        battle.SetInitiative();
        Equal(knight, battle.GetInitiative().Single());
        battle.EndTurn();
        Fails(ErrorKind.NotNow, battle.EndTurn);
    }

    public static void TheGameAppliesEffectsAndHasAStatExplained()
    {
        var (battle, archer, orc) = Field("archer");
        battle.Apply(archer, archer, Effect.ApplyStatus("might", stacks: 2));
        battle.Apply(archer, archer, Effect.ModifyStatus("might", duration: 2.5));
        var might = battle.GetStatuses(archer).Single();
        Equal((2U, 2.5m, 2), (might.Stacks, (decimal)might.Duration, (int)battle.GetStat(archer, "damage_multiplier")));
        Has("\"status\":\"might\"", battle.ExplainJson(archer, "damage_multiplier"));
        battle.Apply(archer, archer, Effect.RemoveStatus("might"));
        battle.SetBaseStat(archer, "damage_multiplier", 3);
        battle.Apply(archer, orc, Effect.Ability("lança"));
        battle.Apply(archer, orc, Effect.Heal(4));
        battle.Apply(archer, orc, Effect.ModifyResource("health", -0.000001m));
        Equal(53.999999m, battle.GetUnit(orc).Health);
        battle.Apply(archer, orc, Effect.Damage(99));
        Equal(false, battle.GetUnit(orc).Alive);
        battle.Apply(archer, orc, Effect.Revive());
        Equal(80, battle.GetUnit(orc).Health);
    }

    public static void AGamePlacesUnitsAndReportsItsOwnCollisions()
    {
        var (battle, archer, orc) = Field("archer");
        battle.Place(orc, new Position(9.1f, -1));
        Equal(("Grão", "[9.1, -1]"), (battle.GetName(orc), battle.GetUnit(orc).Position.ToString()));
        battle.Submit(new Order(archer, "arrow", orc));
        battle.Step();
        battle.Submit(new Order(archer, "cloud", new Position(0, 0.5)));
        battle.Step();
        Equal(new Position(0, 0.5), battle.GetZones().Single().Position);
        battle.ReportHit(battle.GetProjectiles().Single().Id, orc);
        Equal(73, battle.GetUnit(orc).Health);
    }

    public static void AGameLearnsWhereToWalkQueuesOrdersAndGetsALog()
    {
        var (battle, knight, orc) = Field("knight");
        battle.Step();
        Equal((orc, (Number)2), (battle.GetApproach(knight).Target, battle.GetApproach(knight).Distance));
        battle.Queue(new Order(knight, "smite", orc));
        battle.Step();
        Equal("smite", battle.GetEvents()[0].Definition);
        battle.Apply(knight, orc, Effect.Hazard(13));
        Has("13 de dano", battle.Narrate("pt-BR").Single());
        Has("Knight", battle.GetLabel(knight));
    }

    public static void AFrameOfManyUnitsMakesNoGarbage()
    {
        var (battle, archer, orc) = Field("archer");
        for (int count = 0; count < 300; count++) battle.Spawn("archer", "heroes");
        var (units, events) = (new List<UnitRow>(), new List<EventRow>());
        void Frame()
        {
            battle.Step();
            battle.Place(orc, new Position(1.5f, 2.5f));
            battle.Check(new Order(archer, "arrow", orc));
            battle.Apply(archer, orc, Effect.Damage(1));
            battle.GetEvents(events);
            battle.GetUnits(units);
        }
        Frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        Frame();
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Equal((0L, 302, 1), (garbage, units.Count, events.Count));
    }

    public static void SnapshotsClonesSavesAndReplaysEndAsTheBattleDoes()
    {
        var (battle, _, _) = Duel();
        battle.StartRecording();
        for (int step = 0; step < 5; step++) battle.Step();
        ulong midway = battle.Checksum();
        using var snapshot = battle.TakeSnapshot();
        Battle[] copies = [battle.Clone(), Battle.Load(battle.Save()), Battle.FromReplay(battle.GetReplay())];
        battle.Run();
        foreach (var copy in copies)
        {
            Equal(midway, copy.Checksum());
            Equal(("heroes", battle.Checksum()), (copy.Run().Winner, copy.Checksum()));
        }
        battle.Restore(snapshot);
        Equal((midway, false), (battle.Checksum(), battle.Standing.IsOver));
    }

    public static void ARunningBattleTakesRevisedContent()
    {
        var (battle, knight, orc) = KnightsTurn();
        using var content = battle.GetContent();
        using var revised = content.Revise(Files().Set("abilities.lança.effects.0.amount", "15"));
        battle.Reload(revised);
        battle.Submit(new Order(knight, "lança", orc));
        Equal(30, battle.GetUnit(orc).Health);
    }

    public static void ContentTellsItsWarnings()
    {
        using var content = Content.Load(Sources.OnDisk("ambush.json"));
        Has("\"code\":\"percent_multiplier\"", content.WarningsJson());
        Has("\"line\":5", content.WarningsJson());
    }

    public static void APatchReachesASaveAndUpgradesItsStatusesIfAsked()
    {
        static Number HealthAfterABlow(Battle battle)
        {
            battle.Apply(battle.FindUnit("knight"), battle.FindUnit("orc"), Effect.Damage(10));
            return battle.GetUnit(battle.FindUnit("orc")).Health;
        }
        var (battle, knight, _) = Duel();
        battle.Apply(knight, knight, Effect.ApplyStatus("might"));
        using var patched = Content.Load(Files().Set("statuses.might.influences.0.value", "100%"));
        var kept = Battle.LoadWith(battle.Save(), patched);
        Equal(30, HealthAfterABlow(kept));
        Equal(25, HealthAfterABlow(Battle.LoadWith(battle.Save(), patched, upgradeStatuses: true)));
        kept.StartRecording();
        kept.Reload(patched, upgradeStatuses: true);
        Equal(10, HealthAfterABlow(Battle.FromReplay(kept.GetReplay())));
    }

    public static void AnInputIsPerformedFromJson()
    {
        var (battle, _, orc) = Duel();
        battle.Perform("""{"apply": {"actor": 0, "target": {"unit": 1}, "effect": {"damage": {"amount": 5, "damage_type": "physical"}}}}""");
        Equal(40, battle.GetUnit(orc).Health);
        Fails(ErrorKind.Invalid, () => battle.Perform("""{"halt": {"unti": 1}}"""));
    }

    public static void ABotListsChoicesOnAForkAndFollowsASuggestion()
    {
        var (battle, knight, orc) = Duel();
        battle.SetTeamControl("heroes", Control.Host);
        // Only a smite kills the orc before it kills the knight.
        battle.Apply(knight, orc, Effect.Damage(25));
        battle.Apply(knight, knight, Effect.Damage(95));
        Equal(knight, battle.RunToDecision().Acting);
        Equal("lança,smite,", string.Join(",", battle.GetChoices(knight).Select(choice => choice.Ability)));
        var suggestion = battle.Suggest(knight);
        Equal((3, "smite", orc), (suggestion.Count, suggestion[0].Ability, suggestion[0].Target));
        Equal(1, suggestion[0].WinChance);
        using var fork = battle.Fork(1);
        fork.Choose(knight, suggestion[0].Number);
        Equal((true, false), (battle.GetUnit(orc).Alive, fork.GetUnit(orc).Alive));
        Fails(ErrorKind.NotNow, () => battle.Suggest(orc));
        Fails(ErrorKind.Invalid, () => battle.SetControl(knight, Control.Random, playouts: 5));

        battle.SetControl(knight, Control.Search, playouts: 50);
        battle.SetTeamControl("monsters", Control.Random);
        Equal(("search:50", "random"), (battle.GetUnit(knight).Control, battle.GetUnit(orc).Control));
        Equal("heroes", battle.Run().Winner);
    }
}
