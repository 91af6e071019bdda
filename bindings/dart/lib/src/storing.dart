part of '../peleja.dart';

/// A copy of a battle's state, to go back to.
final class Snapshot extends _Owned {
  Snapshot._() : super(_askHandle((_, snapshot) => c.snapshotNew(snapshot)), _releasing);

  static final _releasing = _Release('peleja_snapshot_free', c.snapshotFree);
}

/// A [Battle]'s checksums, copies, saves and replays.
base mixin _Storing on _Owned {
  /// A hash of the whole state in 16 hexadecimal digits, the same on every platform.
  String checksum() {
    final bits = _askBits((_, checksum) => c.battleChecksum(_handle, checksum));
    return [bits >>> 32, bits & 0xffffffff].map((half) => half.toRadixString(16).padLeft(8, '0')).join();
  }

  /// A copy that goes on independently. The unit ids given until now work in both.
  Battle clone() => Battle._(_askHandle((_, copy) => c.battleClone(_handle, copy)));

  /// Takes a snapshot, reusing the memory of an old one if it is given one.
  Snapshot snapshot({Snapshot? into}) {
    final snapshot = into ?? Snapshot._();
    _must(c.battleSnapshot(_handle, snapshot._handle));
    return snapshot;
  }

  /// Goes back to a snapshot of this battle.
  void restore(Snapshot snapshot) => _must(c.battleRestore(_handle, snapshot._handle));

  /// The battle and its content, as bytes that load on every platform.
  Uint8List save() => _file(c.battleSave);

  /// What has been recorded so far, as a file for `peleja replay` or [Battle.fromReplay].
  Uint8List replay() => _file(c.battleReplay);

  Uint8List _file(int Function(Pointer<Void>, Pointer<Pointer<Uint8>>, Pointer<Size>) write) =>
      Scratch.during((scratch) {
        final bytes = scratch<Pointer<Uint8>>();
        final length = scratch<Size>();
        _must(write(_handle, bytes, length));
        final copy = Uint8List.fromList(bytes.value.asTypedList(length.value));
        c.free(bytes.value.cast());
        return copy;
      });
}
