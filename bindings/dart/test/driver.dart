// The Dart driver of `bindings/check`.
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

import 'package:peleja/peleja.dart';

const stepLimit = 10000;

int playUntil(Battle battle, int steps) {
  var (hits, standing) = (0, battle.standing);
  while (!standing.isOver && standing.steps < steps) {
    standing = battle.step();
    hits += battle.events().where((event) => event.kind == EventType.damage).length;
  }
  return hits;
}

void finish(Battle battle, int earlierHits) {
  final hits = earlierHits + playUntil(battle, stepLimit);
  print('${battle.checksum()} ${battle.standing.steps} $hits');
}

Future<void> main() async {
  final files = <String, Uint8List>{};
  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    switch (line.split('\t')) {
      case ['file', final name, final path]:
        files[name] = File(path).readAsBytesSync();
      case ['play', final entry, final steps, final path]:
        final battle = Battle(Content(Sources(entry, {}, bytes: files)));
        final hits = playUntil(battle, int.parse(steps));
        File(path).writeAsBytesSync(battle.save());
        finish(battle, hits);
      case ['finish', final path]:
        finish(Battle.load(File(path).readAsBytesSync()), 0);
      default:
        throw FormatException('unknown request', line);
    }
  }
}
