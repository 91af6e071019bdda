using System;
using System.Runtime.InteropServices;
using static Peleja.Native;

namespace Peleja
{
    /// <summary>A copy of a battle's state, to go back to.</summary>
    public sealed class Snapshot : IDisposable
    {
        internal readonly SnapshotHandle Handle;

        /// <summary>An empty one, to take any number of times.</summary>
        public Snapshot() => Must(peleja_snapshot_new(out Handle));

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }

    public sealed unsafe partial class Battle
    {
        /// <summary>A saved battle. It has unit ids of its own: find its units by name or by number.</summary>
        public static Battle Load(ReadOnlySpan<byte> save)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(save))
            {
                Must(peleja_battle_load(bytes, (nuint)save.Length, out var battle));
                return new Battle(battle);
            }
        }

        /// <summary>Loads a save under the game's present content, so that a patch reaches it. It is <see cref="Load"/>, and then <see cref="Reload"/>.</summary>
        public static Battle LoadWith(ReadOnlySpan<byte> save, Content content, bool upgradeStatuses = false)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(save))
            {
                Must(peleja_battle_load_with(bytes, (nuint)save.Length, content.Handle, Flag(upgradeStatuses), out var battle));
                return new Battle(battle);
            }
        }

        /// <summary>The battle as a recording left it, still recording.</summary>
        public static Battle FromReplay(ReadOnlySpan<byte> replay)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(replay))
            {
                Must(peleja_battle_from_replay(bytes, (nuint)replay.Length, out var battle));
                return new Battle(battle);
            }
        }

        /// <summary>A hash of the whole state, the same on every platform.</summary>
        public ulong Checksum()
        {
            ulong checksum;
            Must(peleja_battle_checksum(handle, &checksum));
            return checksum;
        }

        /// <summary>A copy that goes on independently. The unit ids given until now work in both.</summary>
        public Battle Clone()
        {
            Must(peleja_battle_clone(handle, out var copy));
            return new Battle(copy);
        }

        /// <summary>Takes a snapshot, reusing the memory of an old one if it is given one.</summary>
        public Snapshot TakeSnapshot(Snapshot? into = null)
        {
            into ??= new Snapshot();
            Must(peleja_battle_snapshot(handle, into.Handle));
            return into;
        }

        /// <summary>Goes back to a snapshot of this battle.</summary>
        public void Restore(Snapshot snapshot) => Must(peleja_battle_restore(handle, snapshot.Handle));

        /// <summary>The battle and its content, as bytes that load on every platform.</summary>
        public byte[] Save()
        {
            byte* bytes;
            nuint length;
            Must(peleja_battle_save(handle, &bytes, &length));
            return Take(bytes, length);
        }

        /// <summary>What has been recorded so far, as a file for <c>peleja replay</c> or <see cref="FromReplay"/>.</summary>
        public byte[] GetReplay()
        {
            byte* bytes;
            nuint length;
            Must(peleja_battle_replay(handle, &bytes, &length));
            return Take(bytes, length);
        }
    }
}
