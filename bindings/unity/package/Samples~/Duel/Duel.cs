using System.Collections.Generic;
using Peleja;
using UnityEngine;
using EventType = Peleja.EventType;

/// <summary>Add this to an object, give it duel.json, and press Play. Each unit is a capsule.</summary>
public sealed class Duel : MonoBehaviour
{
    public TextAsset scenario;

    private readonly List<EventRow> events = new List<EventRow>();
    private readonly List<UnitRow> units = new List<UnitRow>();
    private readonly Dictionary<UnitId, Transform> bodies = new Dictionary<UnitId, Transform>();
    private Battle battle;
    private float tickSeconds;
    private float unplayedSeconds;

    private void Start()
    {
        using var content = Content.FromJson(scenario.text);
        battle = new Battle(content, seed: 1);
        tickSeconds = 1f / content.TickRate;
    }

    private void Update()
    {
        // Frames and ticks have rates of their own, so a frame plays no tick, one or several.
        unplayedSeconds += Time.deltaTime;
        while (unplayedSeconds >= tickSeconds && !battle.Standing.IsOver)
        {
            unplayedSeconds -= tickSeconds;
            battle.Step();
            TellEvents();
        }
        foreach (var unit in battle.GetUnits(units))
        {
            BodyOf(unit.Handle).position = OnTheGround(unit.Position);
        }
    }

    private void OnDestroy() => battle?.Dispose();

    private void TellEvents()
    {
        foreach (var row in battle.GetEvents(events))
        {
            if (row.Kind == EventType.Damage) Debug.Log($"{battle.GetName(row.Target)} takes {row.Amount} at {OnTheGround(row.Position)}");
            if (row.Kind == EventType.Ended) Debug.Log($"{battle.Standing.Winner} win");
        }
    }

    private Transform BodyOf(UnitId unit)
    {
        if (!bodies.ContainsKey(unit)) bodies[unit] = GameObject.CreatePrimitive(PrimitiveType.Capsule).transform;
        return bodies[unit];
    }

    private static Vector3 OnTheGround(Position at) => new Vector3((float)at.X, 0, (float)at.Y);
}
