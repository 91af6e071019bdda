import 'dart:convert';
import 'dart:ffi';

/// A copy of a text that C owns.
String borrow(Pointer<Uint8> text) {
  var length = 0;
  while (text[length] != 0) {
    length++;
  }
  return utf8.decode(text.asTypedList(length));
}
