//! A played game as a series of pictures, one before each action and one at the end.

use std::collections::HashMap;
use std::ops::Range;

use masmorra_app::wumpus::still_board;
use masmorra_arena::PlayedGame;
use masmorra_canvas::TileSheet;
use masmorra_core::{Dir, Game, Pos, Size};
use masmorra_scene::Board;
use masmorra_wumpus::{Action, Journal, Mistake, Odds, Percepts, Review, Wumpus};

/// A picture of what the agent knew shows at most this number of cells across and down, around the explorer.
const MAX_SIDE: i32 = 8;
/// The picture of the whole mine shows at most this number of cells across and down.
const MAX_FINAL_SIDE: i32 = 32;
/// The most actions that are shown. Only in a large mine can a game have more.
const MAX_ACTIONS: usize = 1200;

/// A rectangle of the board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Picture {
    pub(crate) column_names: Vec<String>,
    pub(crate) row_numbers: Vec<i32>,
    /// Numbers on the [`TileSheet`], in reading order.
    pub(crate) tiles: Vec<usize>,
}

/// A moment at which the agent was asked for an action, or the end.
pub(crate) struct Frame {
    /// The index of its picture.
    pub(crate) picture: usize,
    /// How many actions came before it.
    pub(crate) actions: usize,
    pub(crate) percepts: Percepts,
    pub(crate) score: i64,
    /// The agent's answer. There is none at a fault or at the end.
    pub(crate) action: Option<Action>,
    pub(crate) mistake: Option<Mistake>,
}

/// A game's frames, the last of which shows the whole mine.
pub(crate) struct Frames {
    pub(crate) frames: Vec<Frame>,
    /// Each different picture, once.
    pub(crate) pictures: Vec<Picture>,
    /// The game as it ended.
    pub(crate) end: Wumpus,
}

/// Draws a game's pictures. An agent that goes round in circles costs only its first round.
struct Painter<'a> {
    sheet: &'a mut TileSheet,
    cells: Size,
    has_odds: bool,
    pictures: Vec<Picture>,
    indices: HashMap<Picture, usize>,
    /// The picture of each place and heading since the agent last learnt anything.
    by_pose: HashMap<(Pos, Dir), usize>,
    /// What each cell's last visit sensed there.
    sensed: HashMap<Pos, Option<Percepts>>,
    /// The known walls, the arrows and the gold, at the last picture.
    holdings: (Size, usize, usize),
}

impl Frames {
    /// The frames around the one that has `focus` actions before it. `mistake` is shown rather than another of
    /// its action.
    pub(crate) fn draw(
        played: &PlayedGame,
        focus: usize,
        mistake: Option<&Mistake>,
        sheet: &mut TileSheet,
    ) -> Self {
        let mut game = Wumpus::new(&played.setup);
        let mut painter = Painter::new(played, &game, sheet);
        let shown = shown_actions(focus, played.actions.len());
        // A fault is an answer too.
        let answers = played.actions.iter().copied().map(Some).chain(played.fault.as_ref().map(|_| None));

        let mut frames = Vec::new();
        for (actions, action) in answers.enumerate() {
            if shown.contains(&actions) {
                let mistake = mistake.into_iter().chain(&played.mistakes).find(|it| it.action == actions + 1);
                let view = game.view();
                frames.push(Frame {
                    picture: painter.draw_known(&game, mistake),
                    actions,
                    percepts: view.journal.percepts(),
                    score: view.score,
                    action,
                    mistake: mistake.copied(),
                });
            }
            if let Some(action) = action {
                game.play(action, drop).expect("the rules have accepted these actions before");
            }
        }
        frames.push(Frame {
            picture: painter.draw_whole(&game),
            actions: played.actions.len(),
            percepts: game.view().journal.percepts(),
            score: played.score,
            action: None,
            mistake: None,
        });
        Self { frames, pictures: painter.pictures, end: game }
    }
}

/// The counts of earlier actions for which there are frames.
fn shown_actions(focus: usize, actions: usize) -> Range<usize> {
    let end = (focus + MAX_ACTIONS / 2).max(MAX_ACTIONS).min(actions + 1);
    end.saturating_sub(MAX_ACTIONS)..end
}

impl<'a> Painter<'a> {
    fn new(played: &PlayedGame, start: &Wumpus, sheet: &'a mut TileSheet) -> Self {
        let mut size = played.setup.world().size();
        if played.setup.briefing().size().is_none() {
            // Until it bumps, an agent that is not told the size takes a wall for one more cell.
            let farthest = played.session("").game().view().journal.farthest();
            size = Size::new(size.width.max(farthest.x + 2), size.height.max(farthest.y + 2));
        }
        Self {
            sheet,
            cells: Size::new(size.width.min(MAX_SIDE), size.height.min(MAX_SIDE)),
            has_odds: Review::new(start.view().journal).is_ok(),
            pictures: Vec::new(),
            indices: HashMap::new(),
            by_pose: HashMap::new(),
            sensed: HashMap::new(),
            holdings: holdings(start.view().journal),
        }
    }

    /// The index of a picture of what the agent knows.
    fn draw_known(&mut self, game: &Wumpus, mistake: Option<&Mistake>) -> usize {
        let journal = game.view().journal;
        let sensed = journal.sensed(journal.at());
        if self.sensed.insert(journal.at(), sensed) != Some(sensed) || self.holdings != holdings(journal) {
            self.holdings = holdings(journal);
            self.by_pose.clear();
        }
        let pose = (journal.at(), journal.facing());
        if mistake.is_none()
            && let Some(&index) = self.by_pose.get(&pose)
        {
            return index;
        }
        let odds = self.has_odds.then(|| Odds::new(journal));
        let index = self.add(&still_board(game.view(), None, odds.as_ref(), mistake, self.cells), self.cells);
        if mistake.is_none() {
            self.by_pose.insert(pose, index);
        }
        index
    }

    /// The index of a picture of the mine with all its secrets.
    fn draw_whole(&mut self, game: &Wumpus) -> usize {
        let mut view = game.view();
        // After a fault the rules have not ended the game.
        view.revealed = Some(game.hidden_world());
        let size = game.hidden_world().size();
        let cells = Size::new(
            size.width.clamp(self.cells.width, MAX_FINAL_SIDE),
            size.height.clamp(self.cells.height, MAX_FINAL_SIDE),
        );
        self.add(&still_board(view, game.status().outcome(), None, None, cells), cells)
    }

    /// A board that is smaller than `cells` lies at the bottom left, where the rules that hide a size begin.
    fn add(&mut self, board: &Board, cells: Size) -> usize {
        let focus = board.focus.cell;
        let corner = Pos::new(
            (focus.x - cells.width / 2).min(board.size.width - cells.width).max(0),
            (focus.y - cells.height / 2).max(0).min(board.size.height - cells.height),
        );
        let picture = Picture {
            column_names: (0..cells.width).map(|x| Pos::new(corner.x + x, 0).column_name()).collect(),
            row_numbers: (0..cells.height).map(|y| board.row_label(corner.y + y)).collect(),
            tiles: self.sheet.draw(board, corner, cells),
        };
        *self.indices.entry(picture).or_insert_with_key(|picture| {
            self.pictures.push(picture.clone());
            self.pictures.len() - 1
        })
    }
}

fn holdings(journal: &Journal) -> (Size, usize, usize) {
    (journal.bounds(), journal.arrows(), journal.gold())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_shows_the_actions_around_the_focus() {
        assert_eq!(shown_actions(1000, 1001), 0..1002);
        assert_eq!(shown_actions(3, 8000), 0..1200);
        assert_eq!(shown_actions(4000, 8000), 3400..4600);
        assert_eq!(shown_actions(8000, 8000), 6801..8001);
    }
}
