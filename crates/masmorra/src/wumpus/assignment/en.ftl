handout-title = Assignment: an agent for the Wumpus World
handout-lab = Open the lab with the practice mines. It runs in your browser, with nothing to install.
handout-stage = Do this stage in the lab
handout-logic = that of the built-in agent `logic` in the same mines
