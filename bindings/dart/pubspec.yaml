name: peleja
description: A data-driven, exact and deterministic combat rules engine, for turns and real time.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.7.0
