/// Peleja is a combat rules engine. A game's rules are loaded as [Content], and a [Battle] plays them in turns or
/// in real time, with the same result on every platform.
///
/// The rules reckon in exact millionths. A `num` going in is rounded to them, and a `double` coming out is the
/// nearest to one.
library;

import 'dart:convert';
import 'dart:ffi';
import 'dart:typed_data';

import 'src/library.dart';
import 'src/native.g.dart' as c;
import 'src/scratch.dart';
import 'src/text.dart';

export 'src/library.dart' show useLibrary;

part 'src/battle.dart';
part 'src/battle.g.dart';
part 'src/calls.dart';
part 'src/campaign.dart';
part 'src/content.dart';
part 'src/effect.dart';
part 'src/exception.dart';
part 'src/order.dart';
part 'src/owned.dart';
part 'src/players.dart';
part 'src/reading.dart';
part 'src/rows.g.dart';
part 'src/storing.dart';
part 'src/values.dart';
