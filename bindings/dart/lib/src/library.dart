import 'dart:ffi';
import 'dart:io';
import 'dart:isolate';

import 'release.g.dart';
import 'text.dart';

DynamicLibrary? _library;

/// The C library: the one given to [useLibrary], the one in this package's `native` folder, or the system's.
DynamicLibrary get library => _library ??= _ofThisRelease(_find());

/// Says where the C library is. Call it before anything else, in each isolate.
void useLibrary(DynamicLibrary opened) {
  if (_library != null) throw StateError('the C library is in use already');
  _library = _ofThisRelease(opened);
}

DynamicLibrary _find() {
  if (Platform.isIOS) return DynamicLibrary.process();
  final name = Platform.isWindows ? 'peleja_c.dll' : 'libpeleja_c.${Platform.isMacOS ? 'dylib' : 'so'}';
  return DynamicLibrary.open(_inPackage(name) ?? name);
}

String? _inPackage(String name) {
  try {
    final path =
        Isolate.resolvePackageUriSync(Uri.parse('package:peleja/'))?.resolve('../native/$name').toFilePath();
    return path != null && File(path).existsSync() ? path : null;
  } on UnsupportedError {
    // A Flutter app has no package folders.
    return null;
  }
}

/// The rows of another release may be laid out differently.
DynamicLibrary _ofThisRelease(DynamicLibrary opened) {
  final found = borrow(
    opened.lookupFunction<Pointer<Uint8> Function(), Pointer<Uint8> Function()>('peleja_version')(),
  );
  if (found != release) throw StateError('Peleja $release cannot use the C library of release $found');
  return opened;
}
