part of '../peleja.dart';

/// How one type of the C library's objects is freed.
final class _Release {
  _Release(String symbol, this.now) : finalizer = NativeFinalizer(library.lookup(symbol));

  final int Function(Pointer<Void>) now;
  final NativeFinalizer finalizer;
}

/// An object of the C library, which is freed when Dart collects this.
abstract base class _Owned implements Finalizable {
  _Owned(this._handle, this._release) {
    // A rough size, so that the collector does not take these for a few bytes each.
    _release.finalizer.attach(this, _handle, detach: this, externalSize: 64 * 1024);
  }

  final Pointer<Void> _handle;
  final _Release _release;

  /// Frees it now, without waiting for the collector. Using it afterwards throws, and disposing again does nothing.
  void dispose() {
    _release.finalizer.detach(this);
    _release.now(_handle);
  }
}
