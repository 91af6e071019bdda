
## What the searching player advises.

advice-chosen = Escolha para { $units }: { $advice }.
advice-group = { $first } e mais { $others }
advice-departed = uma unidade que saiu
advice-use = { $ability } em { $target }
advice-end-turn = encerrar o turno
advice-wait = esperar
advice-usual = seguir a tática
advice-hold-ground = manter a posição
advice-use-everything = usar todas as habilidades
advice-favour = priorizar { $ability }
advice-withhold = poupar { $ability }
advice-until = { $manner } até { $time } s
advice-weakest = { $manner }, com foco no mais fraco
advice-like = { $manner }, com foco em { $kind }
