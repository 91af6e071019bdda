## Events. $by is the kind of $cause: ability, status or nothing. $notes is empty, or a space and a parenthesis.
## A name's gender is unknown, so nothing here agrees with one.

round-started = Rodada { $round }
turn-started = Vez de { $actor }
used = { $aim ->
        [self] { $actor } usa { $ability }{ $notes }.
        [point] { $actor } usa { $ability } no ponto { $target }{ $notes }.
       *[unit] { $actor } usa { $ability } em { $target }{ $notes }.
    }
intended = { $alone ->
        [yes] { $actor } pretende usar { $ability }.
       *[no] { $actor } pretende usar { $ability } em { $target }.
    }
refused = { $actor } não pode usar { $ability }: { $reason }.
interrupted = { $actor } não conclui { $ability }: { $reason }.
rolled-for = Rolagem de { $dice } para { $target }: { $total }.
rolled = { $actor } rola { $dice }: { $total }.
damage = { $by ->
        [ability] { $actor } causa { $damage } a { $target } com { $cause }{ $notes }.
        [status] { $target } sofre { $damage } por { $cause }{ $notes }.
       *[nothing] { $target } sofre { $damage }{ $notes }.
    }
heal = { $by ->
        [ability] { $actor } restaura { $healing } a { $target } com { $cause }{ $notes }.
        [status] { $target } recupera { $healing } com { $cause }{ $notes }.
       *[nothing] { $target } recupera { $healing }{ $notes }.
    }
resource-changed = { $target } { $gain ->
        [yes] ganha
       *[no] perde
    } { $amount }{ $by ->
        [nothing] .
       *[other] { " " }({ $cause }).
    }
applied = { $merged ->
        [yes] { $target } recebe { $status } de novo{ $notes }.
       *[no] { $target } recebe { $status }{ $notes }.
    }
changed = O efeito de { $status } muda em { $target }{ $notes }.
expired = O efeito de { $status } termina em { $target }.
removed = { $target } perde { $statuses }.
dispelled = { $actor } dissipa { $statuses } de { $target }.
shield-broken = A proteção de { $statuses } se esgota em { $target }.
displaced = { $target } perde a aplicação mais antiga de { $statuses }, por falta de espaço.
immune = { $by ->
        [nothing] { $unit } é imune.
       *[other] { $unit } é imune a { $cause }.
    }
dodged = { $actor } erra { $target }.
cancelled = { $by ->
        [nothing] { $guard } anula um efeito em { $target }.
       *[other] { $guard } anula o efeito de { $cause } em { $target }.
    }
redirected = { $guard } faz { $to } receber o efeito no lugar de { $target }.
unnamed-guard = Uma reação
fizzled = { $by ->
        [nothing] O projétil de { $unit } não atinge ninguém.
       *[other] { $unit } não atinge ninguém com { $cause }.
    }
jumped = { $by ->
        [nothing] O efeito salta para { $unit }.
       *[other] { $cause } salta para { $unit }.
    }
zone-started = { $by ->
        [nothing] { $unit } cria uma zona.
       *[other] { $unit } cria uma zona com { $cause }.
    }
pushed = { $actor } desloca { $target } para { $to }.
summoned = { $actor } invoca { $target }.
arrived = { $target } entra no combate, pela equipe { $team }.
despawned = { $target } sai do combate.
turn-delayed = O próximo turno de { $target } é adiado.
turn-hastened = O próximo turno de { $target } é adiantado.
turn-lost = { $target } perde a vez.
turn-gained = { $target } ganha mais uma vez de agir.
team-changed = { $target } passa a lutar pela equipe { $team }.
died = { $alone ->
        [yes] { $target } morre.
       *[no] { $actor } mata { $target }.
    }
equipped = { $target } equipa { $item }.
unequipped = { $target } fica sem { $item }.
ability-granted = { $target } ganha a habilidade { $ability }.
ability-revoked = { $target } perde a habilidade { $ability }.
transformed = { $reverted ->
        [yes] { $target } volta à forma original, com { $health }.
       *[no] { $target } se transforma em { $form }, com { $health }.
    }
revived = { $alone ->
        [yes] { $target } volta à vida com { $health }.
       *[no] { $actor } ressuscita { $target } com { $health }.
    }
won = Vitória da equipe { $team }.
won-together = Vitória das equipes aliadas { $team }.
drawn = O combate termina empatado.
timed-out = O tempo acabou, sem vencedor.

note-extra-attack = ataque extra, pela agilidade
note-critical = acerto crítico
note-resource = em { $resource }
note-absorbed = { $amount } { $count ->
        [one] absorvido
       *[other] absorvidos
    }
note-wasted = { $amount } além do máximo
note-shield = absorve { $amount }

## Why an action is not legal.

reason-dead = fora de combate
reason-not-your-turn = fora da sua vez
reason-unknown-ability = não tem essa habilidade
reason-constrained = uma condição impede
reason-status = sob efeito de { $status }
reason-busy = no meio de outra ação
reason-missing-catalyst = falta o catalisador
reason-no-charges = sem usos restantes
reason-on-cooldown = em recarga
reason-cannot-pay = não pode pagar o custo
reason-bad-target = alvo inválido
reason-condition-false = requisito não atendido
reason-out-of-range = fora de alcance
reason-no-action-left = sem ações restantes

## The steps of a breakdown. $by is a status or an item.

line-base = base { $value }
line-stat = { $stat } de { $unit }: base { $value }
line-add = { $by } { $value }
line-multiply = { $by } ×{ $value }
line-set = { $by } muda para { $value }
line-bonus = bônus da habilidade { $value }
line-multiplier = multiplicador de dano ×{ $value }
line-critical = acerto crítico ×{ $value }
line-clamped = redução de { $value } ajustada ao limite das regras
line-penetration = { $value } da redução ignorada
line-reduction = redução de { $value }
line-rounding = arredondado
line-shield = { $by } absorve { $value }
line-excess = { $value } em excesso
line-with-result = { $step } → { $result }
line-unnamed = um efeito

