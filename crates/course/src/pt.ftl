## What each test asks

grabs-the-gold = Percorre a primeira linha e pega o ouro.
climbs-out = Volta à entrada com o ouro e sai.
stops-at-the-gold = Não passa do ouro, por mais longe que ele esteja.
turns-back-at-a-breeze = Vai até sentir uma brisa e sai com vida.
turns-back-at-a-stench = Vai até sentir um fedor e sai com vida.
turns-back-at-a-wall = Sai quando a linha acaba sem ouro.
takes-gold-beside-danger = Pega o ouro mesmo onde há brisa ou fedor.
survives-any-mine = Explora a primeira linha de 100 minas aleatórias sem correr riscos.
turns-a-corner = Encontra ouro que não está na primeira linha.
backs-out-of-dead-ends = Volta a uma casa segura que tinha ficado para trás.
knows-when-to-leave = Sai depois de visitar todas as casas que sabe que são seguras.
searches-any-mine = Em 60 minas aleatórias, não arrisca, e só desiste depois de todas as vizinhas de casas calmas.
crosses-the-signs = Entra numa casa que uma vizinha livra de poços e outra livra do Wumpus.
finds-the-wumpus = Deduz de dois fedores onde está o Wumpus, e o contorna.
labels-its-steps = Põe o rótulo "safe" em cada casa nova antes de entrar nela.
labels-only-what-is-proved = Em 30 minas aleatórias, não põe "safe" em nenhuma casa que possa matar.
misses-no-safe-cell = Em 80 minas aleatórias, não arrisca, e só desiste quando nada é comprovadamente seguro.
kills-the-wumpus = Mata um Wumpus que está em cima do ouro.
learns-from-a-miss = Passa por um fedor na entrada, acertando ou errando o tiro.
saves-the-arrow = Não atira enquanto houver uma casa segura a visitar.
shoots-in-any-mine = Em 80 minas aleatórias, não arrisca, e só desiste quando nenhum tiro ajudaria.
labels-the-chances = Quando nada é seguro, rotula cada casa duvidosa com a probabilidade de ter um poço.
refuses-a-bad-bet = Não dá nenhum passo em que morrer seja o mais provável.
takes-a-good-bet = Corre um pequeno risco quando o ouro tem boa chance de estar ali.
bets-well-in-any-mine = Em 40 minas aleatórias que a lógica não vence, sabe as chances, faz as apostas claramente boas e
    nenhuma ruim.

## What went wrong

raised = Seu código lançou { $detail }
returned = Seu agente retornou { $detail }, que não é uma ação. Retorne "forward", "turn-left", "turn-right", "grab",
    "shoot" ou "climb" em todos os caminhos da função.
never-returned = Seu agente demorou demais para escolher uma ação. Haverá um laço infinito?
other-fault = O jogo foi interrompido: { $detail }
lost = A partir desta ação, seu agente não descobriu nada de novo, até esgotar as ações. Está andando em círculos, ou contra
    uma parede? Quando não houver mais nada a tentar, vá para (0, 0) e saia.
lost-with-gold = Seu agente tinha o ouro, mas esgotou as ações. É preciso voltar a (0, 0) e sair com "climb".
fell = Seu agente caiu no poço de { $cell }.
eaten = Seu agente foi ao encontro do Wumpus em { $cell }.
no-gold = Seu agente saiu sem o ouro, que podia ter buscado em { $cell }.
ignored-gold = Seu agente esteve em cima do ouro em { $cell } e seguiu sem pegá-lo.
risk = Seu agente entrou em { $cell }, sem saber se era segura: a probabilidade de morrer era de { $percent }%.
risk-with-gold = Seu agente já tinha o ouro, e ainda arriscou a vida em { $cell }.
needless-risk = Seu agente arriscou a vida em { $cell }, quando { $other } era segura e ainda não visitada.
bad-bet = Seu agente entrou em { $cell }, onde a probabilidade de morrer era de { $percent }%. Acima de 50%, nem o
    ouro garantido compensa.
left-calm = Seu agente desistiu sem visitar { $cell }. Era segura, porque { $other } não tinha brisa nem fedor.
left-proved = Seu agente desistiu sem visitar { $cell }, onde as percepções excluem tanto um poço como um Wumpus vivo.
kept-arrow = Seu agente desistiu sem usar a flecha. Não há poço em { $cell }, por isso um tiro para lá a tornaria
    segura, acertando ou não.
early-shot = Seu agente tirou quando { $cell } era segura e ainda não visitada. Vá lá primeiro: talvez você nem
    precise da flecha.
unlabelled = Seu agente entrou em { $cell } sem ter posto nela o rótulo "safe".
unproved = Seu agente pôs o rótulo "safe" em { $cell }, o que as percepções não provam. Elas seriam as mesmas com o
    Wumpus em { $wumpus } e { $count ->
        [0] nenhum poço
        [1] um poço em { $pits }
       *[other] poços em { $pits }
    }.
no-chance = Nada era seguro, e { $cell } não tinha um rótulo com a probabilidade de ter um poço.
wrong-chance = Seu agente pôs o rótulo "{ $label }" em { $cell }, mas a probabilidade de haver um poço ali é { $chance }.
good-bet = Seu agente desistiu, embora { $cell } fosse uma boa aposta: { $gold }% de chance de ter o ouro, contra
    { $percent }% de morrer.
