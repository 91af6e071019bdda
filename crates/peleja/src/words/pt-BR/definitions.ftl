## Statuses and items. $bare asks for no article.

no-effect = não tem efeito próprio
channel-damage-dealt = { $bare ->
        [yes] dano
       *[no] { -o } dano
    } causado
channel-damage-taken = { $bare ->
        [yes] dano
       *[no] { -o } dano
    } sofrido
channel-healing-dealt = { $bare ->
        [yes] cura
       *[no] { -a } cura
    } realizada
channel-healing-taken = { $bare ->
        [yes] cura
       *[no] { -a } cura
    } recebida
flat = { $amount } de { $what }
more = { $share } a { $more ->
        [yes] mais
       *[no] menos
    } de { $what }
for-effects = para efeitos{ $tagged }
forbids-all = impede de agir e de se mover
forbids-moving = impede de se mover
forbids-abilities = impede de usar habilidades
forbids = impede ações{ $tagged }
shields = absorve { $figure ->
        [yes] { $amount } de { $what }
       *[no] { $what } igual a { $amount }
    }
any-damage = dano
immunities = dá imunidade a tudo o que for do tipo { $tags }
untargetable = os inimigos não podem mirar no portador
forces-target = obriga o portador a mirar em quem aplicou a condição
joins-source = faz o portador lutar por quem aplicou a condição
downed = mantém vivo o portador sem vida, até acabar ou até ele levar um golpe
is-catalyst = serve de catalisador do tipo { $kind }
takes-slot = ocupa o espaço { $slot }
lends-abilities = permite ao portador usar { $abilities }
aura = concede { $status } a { $units }
param-default = { $name } vale { $default } se não for informado
snapshot = usa os números que quem aplicou tinha ao aplicar
maximum-gain = ganha { $what } quando o máximo sobe
maximum-shift = ganha e perde { $what } junto com o máximo
maximum-scale = mantém a proporção de { $what } quando o máximo muda
lasts = dura { $time }
counted-at = descontando { $when }
starts-with = começa com { $amount }
stacking-add = chega a { $stacks }
stacking-replace = comporta até { $stacks }; os novos substituem os antigos
stacking-highest = comporta até { $stacks }; vale a maior aplicação
independent = cada aplicação corre por conta própria, até { $limit } de uma vez
reapplying = reaplicar { $does }
reapply-preserve = não prolonga a duração
reapply-refresh = renova a duração
reapply-extend = soma as durações
reapply-maximum = mantém a maior duração
reapply-shield-replace = substitui o escudo
reapply-shield-add = soma os escudos
reapply-shield-highest = mantém o maior escudo
reapply-restart = reinicia o intervalo
per-source = as aplicações de origens diferentes ficam separadas
rivalry = { $level ->
        [yes] do grupo { $group }, só a condição mais antiga age
       *[no] do grupo { $group }, só a condição mais forte age (intensidade: { $strength })
    }
undispellable = não pode ser dissipada

## Triggers.

boundary-start-round = no início de cada rodada
boundary-start-turn = no início do turno de { $whose }
boundary-end-turn = no fim do turno de { $whose }
boundary-end-round = no fim de cada rodada
by-effect = { $role ->
        [dealing] com
        [dodging] de
       *[other] por
    } efeitos{ $tagged }
on-applied = quando a condição é aplicada
on-expired = quando a duração acaba
on-removed = quando a condição é removida
on-battle-start = ao entrar em combate
on-damage-taken = quando o portador sofre dano
on-damage-dealt = quando o portador causa dano
on-healed = quando o portador recebe cura
on-kill = quando o portador mata
on-death = quando o portador morre
on-ability-used = quando o portador usa habilidades
on-hit-taken = quando o portador é atingido
on-hit-dealt = quando o portador acerta
on-dodged = quando o portador se esquiva
on-missed = quando o portador erra
before-damage-taken = antes de o portador sofrer dano
before-damage-dealt = antes de o portador causar dano
before-healed = antes de o portador receber cura
before-status = antes de o portador receber condições
before-death = quando o portador estiver para morrer

## Abilities, damage types and units.

usage = ação { $slot ->
        [defensive] defensiva
        [utility] utilitária
       *[offensive] ofensiva
    }, { $target ->
        [ally] em um aliado
        [self] em si
        [point] em um ponto
        [dead-ally] em um aliado caído
        [dead-enemy] em um inimigo caído
       *[enemy] contra um inimigo
    }
channelled = canalizada: age { $every }, { $times } ao todo
never-usable = não pode ser usada
usable-if = só pode ser usada se { $condition }
costs = custa { $costs }
cost-part = { $figure ->
        [yes] { $amount } de { $what }
       *[no] { $what } igual a { $amount }
    }
needs-catalyst = exige um catalisador do tipo { $kind }
range-is = alcance: { $range }
windup = preparação: { $time }
cooldown = recarga: { $time }
charges = { $uses } por combate
reduced-by = diminui com Redução de Dano e { $resistance }
unit-boss = chefe
unit-regenerates = recupera { $amount } { $every }
unit-items = itens: { $names }
unit-statuses = condições: { $names }
unit-abilities = habilidades: { $names }
unit-shows-intent = anuncia sua próxima ação
unit-vital = se morrer, sua equipe perde
slotless = não gasta ação principal nem utilitária
triggered = só é usada quando um efeito a aciona
unit-autonomous = não recebe ordens
unit-commander = não é alvo, e não mantém sua equipe no combate
unit-downed = com 0 de vida, recebe { $status } em vez de morrer
unit-shares = divide { $what } com sua equipe

