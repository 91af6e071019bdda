part of '../peleja.dart';

/// A section of content.
enum Section {
  /// `units`.
  unit('unit'),

  /// `abilities`.
  ability('ability'),

  /// `statuses`.
  status('status'),

  /// `items`.
  item('item'),

  /// `damage_types`.
  damageType('damage_type');

  const Section(this._word);

  final String _word;
}

/// The files to load, and the values to change in them.
final class Sources {
  /// Starts from [entry], one of the files given, and never reads the disk.
  ///
  /// [texts] and [bytes] both hold files by name; spreadsheets go in [bytes]. `overrides` changes values by
  /// path, as in `{'units.ogre.stats.agility': '14'}`.
  Sources(
    String entry,
    Map<String, String> texts, {
    Map<String, Uint8List> bytes = const {},
    Map<String, String> overrides = const {},
  }) : this._(entry, false, {
         ...texts.map((name, text) => MapEntry(name, utf8.encode(text))),
         ...bytes,
       }, overrides);

  /// A file on the disk and whatever it includes, or every content file under a folder.
  Sources.onDisk(String path, {Map<String, String> overrides = const {}})
    : this._(path, true, const {}, overrides);

  Sources._(this._entry, this._fromDisk, this._files, this._overrides);

  final String _entry;
  final bool _fromDisk;
  final Map<String, Uint8List> _files;
  final Map<String, String> _overrides;

  Pointer<c.Sources> _raw(Scratch scratch) {
    final sources = scratch<c.Sources>();
    final raw =
        sources.ref
          ..entry = scratch.text(_entry)
          ..fromDisk = _fromDisk
          ..files = scratch<c.File>(_files.length)
          ..overrides = scratch<c.Override>(_overrides.length);
    _files.forEach((name, bytes) {
      raw.files[raw.fileCount++]
        ..name = scratch.text(name)
        ..bytes = scratch.bytes(bytes)
        ..length = bytes.length;
    });
    _overrides.forEach((path, value) {
      raw.overrides[raw.overrideCount++]
        ..path = scratch.text(path)
        ..value = scratch.text(value);
    });
    return sources;
  }
}

/// A game's definitions, and perhaps a scenario. It never changes, and battles outlive its disposal.
final class Content extends _Owned {
  /// Checks and compiles content. The [PelejaException] reports every fault.
  Content(Sources sources)
    : this._(_askHandle((scratch, content) => c.contentLoad(sources._raw(scratch), content)));

  /// Loads one file's text.
  Content.fromJson(String text) : this(Sources('content.json', {'content.json': text}));

  Content._(Pointer<Void> handle) : super(handle, _releasing);

  static final _releasing = _Release('peleja_content_free', c.contentFree);

  T _info<T>(T Function(c.ContentInfo) read) => _ask<c.ContentInfo, T>(
    sizeOf<c.ContentInfo>(),
    (_, info) => c.contentInfo(_handle, info),
    (info) => read(info.ref),
  );

  /// Whether it has `mode` and `teams`.
  bool get isScenario => _info((info) => info.isScenario);

  /// The scenario's `seed`.
  int get seed => _info((info) => info.seed);

  /// How many times a second to step a real-time battle.
  int get tickRate => _info((info) => info.tickRate);

  /// The game time in one round.
  double get roundSeconds => _info((info) => _toDouble(info.roundSeconds));

  /// Loads complete sources as the next revision, for [Battle.reload].
  Content revise(Sources sources) =>
      Content._(_askHandle((scratch, revised) => c.contentRevise(_handle, sources._raw(scratch), revised)));

  /// What loads but probably does not do what its author meant: each has `code`, `message`, `file`, `line`,
  /// `column` and `help`.
  List<Json> warnings() => _askObjects((_, json) => c.contentWarningsJson(_handle, json));

  /// A tooltip: what a definition does, in words made from its rules, in `en` or `pt-BR`.
  String describe(Section section, String id, [String language = 'en']) => _askText(
    (scratch, tooltip) => c.contentDescribe(
      _handle,
      scratch.text(section._word),
      scratch.text(id),
      scratch.text(language),
      tooltip,
    ),
  );

  /// A section's definitions, each as [definition] gives it.
  List<Json> definitions(Section section) =>
      _askObjects((scratch, json) => c.contentDefinitionsJson(_handle, scratch.text(section._word), json));

  /// A definition's `id`, `display_name`, `description`, `color`, `icon`, `tags` and `metadata`.
  Json definition(Section section, String id) => _askObject(
    (scratch, json) => c.contentDefinitionJson(_handle, scratch.text(section._word), scratch.text(id), json),
  );
}
