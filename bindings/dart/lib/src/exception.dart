part of '../peleja.dart';

/// A call that did nothing.
final class PelejaException implements Exception {
  PelejaException._(c.LastError error)
    : kind = ErrorKind.values.firstWhere((kind) => kind.code == error.kind),
      message = borrow(error.message),
      reason = Reason.values[error.reason],
      actor = UnitId._orNull(error.actor),
      holder = UnitId._orNull(error.holder),
      details = jsonDecode(borrow(error.detailsJson)) as Json;

  /// What sort it is.
  final ErrorKind kind;

  /// For people. For content that does not load it is the whole report.
  final String message;

  /// For a refusal: why.
  final Reason reason;

  /// For a failed step: the unit that was acting, to [Battle.halt].
  final UnitId? actor;

  /// For a failed step: the holder of the status at fault.
  final UnitId? holder;

  /// By kind: `diagnostics`; `reason`, `status_id` and `text`; `definition` and `effect_id`; or `step`.
  final Json details;

  @override
  String toString() => 'PelejaException: $message';
}

/// Sets the language of the engine's errors, warnings and expectations, for every isolate: `en`, as it is at first,
/// or `pt-BR`.
void setMessageLanguage(String language) => _call((scratch) => c.setMessageLanguage(scratch.text(language)));
