handout-title = Trabalho: um agente para o Mundo do Wumpus
handout-lab = Abra o laboratório com as minas de treino. Ele roda no seu navegador, sem instalar nada.
handout-stage = Faça esta etapa no laboratório
handout-logic = a do agente pronto `logic` nas mesmas minas
