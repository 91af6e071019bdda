part of '../peleja.dart';

void _must(int code) {
  if (code != 0) throw PelejaException._(c.lastError().ref);
}

/// Makes a call that only takes arguments.
void _call(int Function(Scratch scratch) call) => Scratch.during((scratch) => _must(call(scratch)));

/// Makes a call that writes its answer in [size] bytes, and reads that.
T _ask<Raw extends NativeType, T>(
  int size,
  int Function(Scratch scratch, Pointer<Raw> answer) call,
  T Function(Pointer<Raw> answer) read,
) => Scratch.during((scratch) {
  final answer = scratch.allocate<Raw>(size);
  _must(call(scratch, answer));
  return read(answer);
});

int _askBits(int Function(Scratch, Pointer<Uint64>) call) =>
    _ask<Uint64, int>(8, call, (answer) => answer.value);

int _askMillionths(int Function(Scratch, Pointer<Int64>) call) =>
    _ask<Int64, int>(8, call, (answer) => answer.value);

Pointer<Void> _askHandle(int Function(Scratch, Pointer<Pointer<Void>>) call) =>
    _ask<Pointer<Void>, Pointer<Void>>(8, call, (answer) => answer.value);

String _askText(int Function(Scratch, Pointer<Pointer<Uint8>>) call) =>
    _ask<Pointer<Uint8>, String>(8, call, (answer) {
      final text = borrow(answer.value);
      c.free(answer.value.cast());
      return text;
    });

Json _askObject(int Function(Scratch, Pointer<Pointer<Uint8>>) call) => jsonDecode(_askText(call)) as Json;

List<Json> _askObjects(int Function(Scratch, Pointer<Pointer<Uint8>>) call) =>
    (jsonDecode(_askText(call)) as List<Object?>).cast();
