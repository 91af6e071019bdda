## Joining clauses.

does-nothing = não faz nada
then = { $first }; depois, { $last }
if = se { $condition }
while = enquanto { $condition }
chance = com { $figure ->
        [yes] { $chance } de chance
       *[no] chance igual a { $chance }
    }
otherwise = { $first }; senão, { $last }
repeat = { $times }: { $does }
as-many-times = tantas vezes quanto { $amount }
for-time = por { $time }
for-good = permanentemente
for-each-stack = por acúmulo
for-each-target = para cada alvo

## Effects on a unit. $figure is whether $amount reads as a number. $whom, $to, $from, $at, $each, $lasting and
## $tagged, where they touch the word before them, are empty or start with a space.

measured = { $figure ->
        [yes] { $verb } { $amount } de { $what }{ $each }{ $whom }
       *[no] { $verb }{ $whom } { $what } igual a { $amount }
    }
deals = causa
restores = restaura
grants = concede
takes = retira
never-critical = sem crítico
can-be-critical = pode ser crítico
critical-if = crítico se { $condition }
critical-chance = chance de crítico: { $chance }
ignores = ignora { $what }
penetration = ignora { $share } da redução
penetration-by-formula = ignora uma fração da redução igual a { $share }
ignored-bonuses = modificadores de dano
ignored-reduction = redução
ignored-shields = escudos
on-hit = ao acertar, { $does }
equips = equipa { $item }{ $whom }
unequips = retira { $item }{ $whom }
grants-ability = concede a habilidade { $ability }{ $whom }
revokes-ability = retira a habilidade { $ability }{ $whom }
transforms = transforma { $whom } em { $form }
transforms-back = devolve { $whom } à forma original
health-afterwards = a vida passa a { $amount }
revives-fully = ressuscita { $whom } com a vida cheia
changes-team = traz { $whom } para a equipe de { $actor } de vez
leaves = tira { $whom } do combate
revives = ressuscita { $whom } com { $figure ->
        [yes] { $amount } de vida
       *[no] vida igual a { $amount }
    }
pushes = { $pull ->
        [yes] aproxima { $whom } de { $place } em até { $distance }
       *[no] afasta { $whom } de { $place } em { $distance }
    }
grants-actions = concede { $actions }{ $to }
delays-turn = adia o próximo turno de { $whom } { $places }
hastens-turn = adianta o próximo turno de { $whom } { $places }
skips-turns = faz { $whom } perder { $turns }
grants-turns = dá mais { $turns } a { $whom }
all-the-way = o quanto a rodada permitir
by-time = em { $time }
by-places = em { $amount } { $count ->
        [1] posição
       *[other] posições
    }
turn-count = { $amount } { $count ->
        [1] turno
       *[other] turnos
    }
has-use = faz { $whom } usar { $ability }{ $on }
extra-main = { $amount } { $count ->
        [1] ação principal extra
       *[other] ações principais extras
    }
extra-utility = { $amount } { $count ->
        [1] ação utilitária extra
       *[other] ações utilitárias extras
    }
dodges-hit = esquiva-se do golpe
hit-misses = faz o golpe errar
misses = erra{ $whom }
cancels = { $what ->
        [death] evita a morte, deixando 1 de vida
        [status] anula a condição recebida
        [healing] anula a cura
       *[damage] anula o dano
    }
redirects = desvia { $what ->
        [status] a condição recebida
        [healing] a cura
       *[damage] o dano
    } para { $whom }
every-ability = todas as habilidades{ $tagged }
sets-cooldown = { $ready ->
        [yes] zera a recarga de { $abilities }
       *[no] muda a recarga de { $abilities } para { $amount }
    }
adds-cooldown = { $less ->
        [yes] reduz
       *[no] aumenta
    } em { $amount } a recarga de { $abilities }
adds-charges = { $less ->
        [yes] retira
       *[no] devolve
    } { $amount } de { $abilities }

## Changing a number.

raises = aumenta { $what } em { $amount }
lowers = reduz { $what } em { $amount }
multiplies = multiplica { $what } por { $amount }
divides = divide { $what } por { $amount }
caps = limita { $what } a { $amount }
sets = muda { $what } para { $amount }
zeroes = zera { $what }

## Effects on statuses.

applies = aplica { $status }{ $to }{ $lasting }
stacks-applied = { $stacks } de { $status }
transfers = { $moves ->
        [yes] transfere
       *[no] copia
    } { $statuses } de { $from } para { $to }
removes = { $dispel ->
        [yes] dissipa
       *[no] remove
    } { $statuses }{ $from }
all-statuses = todas as condições
some-statuses = { $count ->
        [1] uma condição
       *[other] até { $amount } condições
    }
instances = { $count ->
        [1] uma aplicação
       *[other] até { $amount } aplicações
    }
some-instances = { $instances } de { $statuses }
given-by = só o que veio de { $giver }
removal-order = primeiro as { $order ->
        [newest] mais recentes
        [priority] de maior prioridade
       *[oldest] mais antigas
    }
this-status = { -esta } condição
own-unit = { $amount } segundos ou rodadas
its-stacks = os acúmulos de { $subject }
its-duration = a duração de { $subject }
its-shield = o escudo de { $subject }
ends = encerra { $subject }
perpetuates = torna permanente { $subject }

## Effects that hold others. A colon and those others follow.

area = afeta { $units }
zone = cria uma zona que, { $every }, { $lasting }, afeta { $units }
chain = atinge { $whom } e salta { $once ->
        [yes] uma vez
       *[no] até { $times }
    }, para { $next }
revisits = { $revisit ->
        [yes] pode voltar a um alvo anterior
       *[no] sem repetir alvos
    }
projectile = { $motion ->
        [homing] dispara um projétil teleguiado{ $at }
        [lobbed] arremessa{ $at } um projétil que age onde cair
        [first] dispara{ $at } um projétil que para no primeiro inimigo do caminho
        [pierce] dispara{ $at } um projétil que atravessa todos os inimigos do caminho
       *[instant] dispara um projétil{ $at }
    }
through-walls = através de paredes
volley-count = { $count } de uma vez
volley-spread = num leque de { $spread }°
volley-angle = com desvio de { $angle }°
speed = velocidade { $speed }
radius = raio { $radius }
range = alcance { $range }
delay = depois de { $time }
summons = invoca { $units }{ $beside }{ $lasting }
spread = num círculo de raio { $radius }
on-newcomers = { $summons } e, em cada invocação
let-roll = rola { $value } como { $name }{ $each }
let-value = { $name } vale { $value }{ $each }
let-truth = { $name } é verdadeiro{ $each } se { $value }

