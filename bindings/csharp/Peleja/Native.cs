using System;
using System.Runtime.InteropServices;

namespace Peleja
{
    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "peleja_c";
#endif

        public const uint NoRoom = 100;

        // The rows of another release may be laid out differently.
        static Native()
        {
            string found = Borrow(peleja_version());
            if (found != Version)
            {
                throw new InvalidOperationException($"Peleja {Version} cannot use the C library of release {found}");
            }
        }

        public static void Must(uint code)
        {
            if (code != 0)
            {
                throw new PelejaException(*peleja_last_error());
            }
        }

        public static byte Flag(bool value) => value ? (byte)1 : (byte)0;

        public static string Borrow(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static string Take(byte* text)
        {
            string copy = Borrow(text);
            peleja_free(text);
            return copy;
        }

        public static byte[] Take(byte* bytes, nuint length)
        {
            byte[] copy = new ReadOnlySpan<byte>(bytes, checked((int)length)).ToArray();
            peleja_free(bytes);
            return copy;
        }
    }

    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed class ContentHandle : Handle
    {
        protected override bool ReleaseHandle() => Native.peleja_content_free(handle) == 0;
    }

    internal sealed class BattleHandle : Handle
    {
        protected override bool ReleaseHandle() => Native.peleja_battle_free(handle) == 0;
    }

    internal sealed class CampaignHandle : Handle
    {
        protected override bool ReleaseHandle() => Native.peleja_campaign_free(handle) == 0;
    }

    internal sealed class SnapshotHandle : Handle
    {
        protected override bool ReleaseHandle() => Native.peleja_snapshot_free(handle) == 0;
    }
}
