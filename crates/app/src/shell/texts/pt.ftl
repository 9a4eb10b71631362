## Commands and keys

keys-title = Teclas
keys-leave = Voltar. A partida é salva enquanto você joga.
keys-help = Mostrar as regras e as teclas.
keys-menu = Apontar uma opção ou mudar um ajuste.
keys-mute = Desligar ou ligar o som.
keys-undo = Desfazer e refazer. Quem desfaz leva um * na pontuação.
keys-walk = Andar.
keys-watch-ends = Ir para o início ou para o fim.
keys-watch-try = Jogar você mesmo esta partida, desde o início.
keys-watch-pause = Pausar ou continuar.
keys-watch-speed = Acelerar ou desacelerar.
keys-watch-step = Avançar ou recuar um passo.

do-back = voltar
do-cancel = cancelar
do-change = mudar
do-choose = escolher
do-close = fechar
do-continue = continuar
do-done = pronto
do-edit = editar
do-faster = rápido
do-from-start = do início
do-help = ajuda
do-hint = dica
do-menu = menu
do-next-mistake = próximo erro
do-next-page = próxima página
do-pause = pausar
do-play = jogar
do-point = mover
do-previous-page = página anterior
do-quit = sair
do-redo = refazer
do-replay = rever
do-restart = recomeçar
do-slower = lento
do-speed = ritmo x{ $speed }
do-stay = ficar
do-step = avançar
do-step-back = recuar
do-try = testar
do-try-again = tentar de novo
do-undo = desfazer
do-watch-another = ver outra
sound-off = Som desligado.
sound-on = Som ligado.
undos = Desfeitas { $count }
seen-before = Já visto
practice = Treino
practice-about = Partida recebida não vale recorde.
you = Você
watch-paused = Em pausa
watch-thinking = Pensando
watch-speed = Ritmo x{ $speed }

## Scores and storage

best-new = Novo recorde!
best-plain = { $words }.
best-with-undo = { $words }, com desfazer.
best-seen-before = { $words }, não de primeira.
storage-not-saved = Não foi possível salvar: { $cause }.
storage-play-on = Você pode continuar. O que já estava salvo não corre risco, mas o resto pode se perder quando você sair.
storage-damaged = Este arquivo está danificado na linha { $line }.
storage-damaged-record = Este arquivo está danificado, na linha { $line }: { $cause }.
storage-unreadable = Não é possível ler este arquivo: { $cause }.
storage-set-aside = Ele foi guardado, sem alterações, como { $name }.
storage-left-alone = Ele ficou como estava.
storage-newer = { $name } é de um masmorra mais novo, e ficou como estava.
storage-unknown = { $name } foi alterado, ou é de um masmorra mais novo. Ficou como estava.
storage-large-game = Esta partida é grande demais para ser salva. Ela acaba quando você sair.
confirm-large-game = Esta partida é grande demais para ser salva. Sair?
setting-unknown = A linha { $line } de settings.txt foi ignorada: { $key } não é um ajuste.
setting-invalid = A linha { $line } de settings.txt foi ignorada: o valor não serve.
cause-full = não há mais espaço
cause-denied = o acesso não é permitido
cause-too-large = é grande demais

## The menu

menu-title = masmorra
menu-tagline = três pequenas masmorras
menu-choose = Escolha um jogo
menu-start-here = Primeira vez? Comece aqui
menu-help-saving = Toda partida é salva enquanto você joga. A primeira tela lista as que estão em andamento, e cada jogo as recentes, para terminar ou rever.
menu-continue = Continuar
menu-continue-about = Voltar a { $game }: { $which }
menu-replay-about = Rever passo a passo: { $game }, { $which }
menu-recent = Partidas recentes
menu-recent-about = Suas últimas partidas, para terminar ou rever passo a passo.
menu-under-way = Tudo em andamento
menu-under-way-about = Todas as partidas que você ainda não terminou, primeiro as que esperam por você.
menu-notifications = Avisar-me
menu-notifications-about = Uma notificação quando for a sua vez online, com esta página aberta e você em outro lugar.
gamepad-connected = Controle: A escolhe, B volta, X leva aos botões e Y desfaz.
notifications-refused = O navegador não permite notificações deste site. Dá para mudar isso nas configurações dele.
title-your-turn =
    { $count ->
        [one] Sua vez
       *[other] Sua vez em { $count } jogos
    }
menu-played-elsewhere = Essa partida continuou em outra janela. A lista foi atualizada.
menu-daily = Jogos do dia
menu-daily-about = Uma fase, um problema e uma mina, iguais para todos hoje. Vença um por dia para manter a sequência.
daily-days = { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }
daily-streak = Sequência { $count }
daily-longest = Recorde { $count }
daily-streak-long = { $count } dias seguidos
daily-won = vitória, { $score }
daily-won-aided = vitória com ajuda, { $score }
daily-lost = derrota, { $score }
daily-too-late = Fora do prazo
daily-saved = Do dia { $date }
daily-share = Enviar resultados
daily-share-about = Os resultados de hoje em poucas linhas, que não estragam a surpresa.
menu-settings = Ajustes
menu-settings-about = Idioma, som, música e animação.
menu-quit = Sair
menu-quit-about = Chega de masmorra por hoje.
menu-language = Idioma
menu-language-about = Inglês ou português, ou o idioma do sistema.
menu-sound = Som
menu-sound-about = Sem som, não há efeitos nem música.
menu-music = Música
menu-music-about = Uma melodia para o menu e uma para cada jogo.
menu-animation = Animação
menu-animation-about = Sem animação, tudo aparece na hora em seu novo lugar.
value-on = sim
value-off = não
language-system = do sistema
language-en = English
language-pt = Português
saved-open = em jogo
saved-over = fim
saved-won = vitória
saved-lost = derrota
saved-when = { $summary }, { $when }
age-now = agora há pouco
age-minutes =
    { $count ->
        [one] há 1 minuto
       *[other] há { $count } minutos
    }
age-hours =
    { $count ->
        [one] há 1 hora
       *[other] há { $count } horas
    }
age-days =
    { $count ->
        [one] há 1 dia
       *[other] há { $count } dias
    }
age-months =
    { $count ->
        [one] há 1 mês
       *[other] há { $count } meses
    }
age-years =
    { $count ->
        [one] há 1 ano
       *[other] há { $count } anos
    }

## Gestures

gestures-title = Toque
gestures-zoom = Pince o tabuleiro para ampliar, e mova-o com dois dedos.
keys-menu-gesture = Toque em um item para escolher, ou em um valor para ajustar. Os portões da imagem abrem os jogos.
keys-walk-gesture = Deslize o dedo no tabuleiro para dar um passo.
keys-restart-gesture = As setas da tela também dão um passo, e seguem andando enquanto você segura.
keys-travel-gesture = Toque em uma casa visitada, ou vizinha de uma, para ir até ela.
keys-flag-gesture = Segure uma casa suspeita para marcá-la.
keys-choose-gesture = Toque em um fantasma e depois na sala.
keys-paint-gesture = Toque ou arraste para pintar com o pincel escolhido.
keys-erase-gesture = Segure uma casa para apagar.
keys-watch-pause-gesture = Os botões pausam a partida e a percorrem passo a passo.
keys-undo-gesture = Quem desfaz leva um * na pontuação.
keys-leave-gesture = A seta no alto volta, e o Voltar do telefone também. A partida é salva enquanto você joga.

## A board in words

page-board = Tabuleiro
page-board-words = O tabuleiro em palavras
page-details = Detalhes
page-actions = Ações
page-pad = Andar
page-line = Linha
page-to = a
page-log = O que aconteceu
sprite-hero = herói
sprite-selected = selecionada
sprite-target = indicada
sprite-up = cima
sprite-right = a direita
sprite-down = baixo
sprite-left = a esquerda

## Links and files

link-damaged = Este link está danificado, provavelmente cortado. Copie-o inteiro.
link-too-large = É grande demais para um link. Envie como arquivo.
link-newer = Este link pede um masmorra mais novo. Recarregue a página com internet.
link-older = Este link é mais antigo que a sua partida.
link-older-remedy =
    A sua partida abre no lugar dele. Ela está { $count ->
        [one] 1 jogada
       *[other] { $count } jogadas
    } à frente.
link-from-finished = Este link é de uma partida que já terminou.
link-end-shown = Foi assim que ela terminou.
link-diverged = Este link difere da sua partida a partir da jogada { $number }.
link-opens-apart = Ele abre como outra partida. A sua fica em Partidas recentes.
link-already-begun = Você já tinha começado, e a partida segue de onde parou.
open-too-large = Esse arquivo é grande demais: o máximo é 4 MiB.
open-bad-link = A partida deste link não abre, na linha { $line }, coluna { $column }: { $cause }.
open-not-utf8 = Este registro não está em UTF-8, na linha { $line }, coluna { $column }. Salve-o como UTF-8 e abra-o de novo.
open-bad-record = Este registro não abre, na linha { $line }, coluna { $column }: { $cause }.
open-unknown = Isto não é um mapa, um registro nem uma mina.
open-binary = Isto não é um mapa, um registro nem uma mina: eles são texto, e este arquivo não é.
record-heading = ele deveria começar com `masmorra record 1`
record-newer = a versão { $version } pede um masmorra mais novo
record-version = { $found } não é uma versão que este masmorra leia
record-no-game = { $found } não é um jogo
record-other-game = é um registro de outro jogo, { $found }
record-missing-line = falta uma linha que comece com `{ $keyword }`
record-notes = um registro tem no máximo { $most } notas
record-cut-short = o registro está cortado: falta a linha `{ $keyword }`
record-setup = o mapa, a mina ou a posição de que o jogo parte tem um erro
record-no-action = { $found } não é uma jogada deste jogo
record-refused = as regras não permitem { $found } nesse momento
record-after-end = nada pode vir depois da linha `end`
and-more = E mais { $count }.
share-replay = Quem abrir este link assiste a esta partida e depois pode tentar.
share-daily = Seus resultados não estragam a surpresa, e o link leva aos jogos do dia.
share-copied = Copiado, é só colar
share-not-copied = Sem área de transferência: copie à mão
page-copy-message = Copiar
page-message = Resultados
page-share = Enviar
page-open = Abrir
page-choose = Escolher arquivo
page-paste = Cole um link, um mapa, uma mina ou um registro.
page-copy = Copiar link
page-copied = Copiado
page-send = Compartilhar
page-download = Salvar arquivo
page-close = Fechar
page-link = Link
page-nothing-to-share = Abra um jogo, ou desenhe um mapa válido, para compartilhar.
page-up = Cima
page-right = Direita
page-down = Baixo
page-left = Esquerda

## Medals

medal-gold-name = Ouro
medal-silver-name = Prata
medal-bronze-name = Bronze
