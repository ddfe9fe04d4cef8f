// Package tui plays at a table on the whole terminal.
package tui

import (
	"context"
	"errors"
	"os/signal"
	"strings"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor/parlor/internal/ink"
)

// The smallest terminal that a table fits, and the most of a larger one that it spreads over.
const (
	leastWidth, leastHeight = 80, 24
	mostWidth, mostHeight   = 140, 36
)

// game is a table as the window drives it.
type game interface {
	// press obeys a key. It returns errQuit to leave.
	press(key string) error
	// pause is how long the picture stays before step, if a step is due without a key.
	pause() (time.Duration, bool)
	step() error
	// draw fills a space that is at least the least size.
	draw(width, height int) []string
	// help lists every key and mark, each with its meaning.
	help() [][]string
	// trouble says why progress is not being saved, or is nil.
	trouble() error
}

var errQuit = errors.New("quit")

// window is what the games share: the size, the clock, the page of keys, and leaving.
type window struct {
	ink.Pen
	game          game
	width, height int
	helping       bool
	ticking       bool
	err           error
}

type tick struct{}

// run plays until the person leaves or a signal ends it. Bubble Tea restores the terminal, after a panic too.
func run(pen ink.Pen, g game) error {
	ended, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	w := &window{Pen: pen, game: g}
	program := tea.NewProgram(w, tea.WithoutSignalHandler())
	defer context.AfterFunc(ended, program.Quit)()
	if _, err := program.Run(); err != nil && ended.Err() == nil {
		return err
	}
	return w.err
}

func (w *window) Init() tea.Cmd { return nil }

func (w *window) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var err error
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		w.width, w.height = msg.Width, msg.Height
	case tick:
		w.ticking = false
		if _, due := w.game.pause(); due && w.showsGame() {
			err = w.game.step()
		}
	case tea.KeyPressMsg:
		key := keyName(msg.Key())
		if key == "ctrl+z" {
			return w, tea.Suspend
		}
		err = w.press(key)
	}
	if err != nil {
		if !errors.Is(err, errQuit) {
			w.err = err
		}
		return w, tea.Quit
	}
	if pause, due := w.game.pause(); due && !w.ticking && w.showsGame() {
		w.ticking = true
		return w, tea.Tick(pause, func(time.Time) tea.Msg { return tick{} })
	}
	return w, nil
}

func (w *window) tooSmall() bool { return w.width < leastWidth || w.height < leastHeight }

// showsGame is false while something hides the table, and then the game waits.
func (w *window) showsGame() bool { return !w.helping && !w.tooSmall() }

func (w *window) press(key string) error {
	switch {
	case key == "ctrl+c", key == "q" && w.tooSmall():
		return errQuit
	case w.tooSmall():
	case w.helping:
		w.helping = false
	case key == "tab" || key == "f1":
		w.helping = true
	default:
		return w.game.press(key)
	}
	return nil
}

func (w *window) View() tea.View {
	lines := w.lines()
	for i, line := range lines {
		lines[i] = clip(line, w.width)
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen, view.WindowTitle = true, "parlor"
	return view
}

func (w *window) lines() []string {
	width, height := min(w.width, mostWidth), min(w.height, mostHeight)
	var lines []string
	switch {
	case w.width == 0:
		return nil
	case w.tooSmall():
		text := w.Say("terminal.too_small", "width", w.width, "height", w.height, "least_width", leastWidth, "least_height", leastHeight)
		lines = ink.Wrap(text, width)
	case w.helping:
		lines = page(w.Pen, w.Say("terminal.keys"), w.helpLines(width), centre(w.Paint(ink.Faint, w.Say("terminal.any_key")), width), width, height)
	default:
		lines = w.table(width, height)
	}
	above := make([]string, max(0, w.height-len(lines))/2)
	return append(above, indent(lines, (w.width-width)/2)...)
}

// table draws the game. While progress is not being saved a line says so: its own if there is room, else the one of keys.
func (w *window) table(width, height int) []string {
	if w.game.trouble() == nil {
		return w.game.draw(width, height)
	}
	lines := w.game.draw(width, max(height-1, leastHeight))
	return append(lines[:min(len(lines), height-1)], centre(w.Paint(accent, w.Say("retry.not_saving")), width))
}

func (w *window) helpLines(width int) (lines []string) {
	const keyWidth = 13
	for _, row := range w.game.help() {
		lines = append(lines, beside(column{[]string{w.Paint(accent, row[0])}, keyWidth}, column{ink.Wrap(row[1], width-keyWidth-2), 0})...)
	}
	return lines
}
