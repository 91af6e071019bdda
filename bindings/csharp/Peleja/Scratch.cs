using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Peleja
{
    /// <summary>Native memory for the arguments of one call. Each thread reuses one, so calls make no garbage.</summary>
    internal sealed unsafe class Scratch : IDisposable
    {
        /// <summary>It throws on half of a surrogate pair, where the usual one would quietly change the text.</summary>
        public static readonly UTF8Encoding Utf8 = new UTF8Encoding(false, true);

        [ThreadStatic] private static Scratch? idle;

        private readonly List<IntPtr> blocks = new List<IntPtr>();

        public static Scratch Begin()
        {
            Scratch scratch = idle ?? new Scratch();
            idle = null;
            return scratch;
        }

        /// <summary>Never null, even for no items.</summary>
        public T* Room<T>(int count) where T : unmanaged
        {
            IntPtr block = Marshal.AllocHGlobal(checked((count * sizeof(T)) + 1));
            blocks.Add(block);
            return (T*)block;
        }

        public T* Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            T* copy = Room<T>(items.Length);
            items.CopyTo(new Span<T>(copy, items.Length));
            return copy;
        }

        public Native.Param* Params(IReadOnlyDictionary<string, Number> values)
        {
            var all = new List<Native.Param>();
            foreach (var pair in values)
            {
                all.Add(new Native.Param { name = Text(pair.Key), value = pair.Value.Millionths });
            }
            return Copy<Native.Param>(all.ToArray());
        }

        /// <summary>Null stays null, for the library to take as a default or to refuse.</summary>
        public byte* Text(string? text)
        {
            if (text == null)
            {
                return null;
            }
            if (text.Contains('\0'))
            {
                throw new ArgumentException("A name cannot have a zero character.", nameof(text));
            }
            int length = Utf8.GetByteCount(text);
            byte* bytes = Room<byte>(length + 1);
            bytes[Utf8.GetBytes(text, new Span<byte>(bytes, length))] = 0;
            return bytes;
        }

        public void Dispose()
        {
            foreach (IntPtr block in blocks)
            {
                Marshal.FreeHGlobal(block);
            }
            blocks.Clear();
            idle = this;
        }
    }
}
