import 'dart:convert';
import 'dart:ffi';

import 'native.g.dart' as c;

/// Zeroed native memory for the arguments and answers of one call.
final class Scratch implements Allocator {
  Scratch._();

  final _blocks = <Pointer<Void>>[];

  /// Runs [call], and frees what it allocated.
  static T during<T>(T Function(Scratch scratch) call) {
    final scratch = Scratch._();
    try {
      return call(scratch);
    } finally {
      scratch._blocks.forEach(c.free);
    }
  }

  @override
  Pointer<T> allocate<T extends NativeType>(int byteCount, {int? alignment}) {
    final block = c.alloc(byteCount);
    if (block == nullptr) throw const OutOfMemoryError();
    _blocks.add(block);
    return block.cast();
  }

  @override
  void free(Pointer<NativeType> pointer) {}

  /// A copy of [bytes], followed by a zero.
  Pointer<Uint8> bytes(List<int> bytes) =>
      this<Uint8>(bytes.length + 1)..asTypedList(bytes.length).setAll(0, bytes);

  /// A copy of [text] for C. Null stays null.
  Pointer<Uint8> text(String? text) {
    if (text == null) return nullptr;
    if (text.contains('\x00')) throw ArgumentError.value(text, null, 'A name cannot have a zero character');
    return bytes(utf8.encode(text));
  }
}
