package cli

import (
	"cmp"
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

func (c *console) profilesCommand() *cobra.Command {
	// Each of these prints the list as it then stands.
	command := func(use, about, example string, arguments cobra.PositionalArgs, change func(*store.Store, []string) error) *cobra.Command {
		return &cobra.Command{Use: use, Short: c.Say(about), Example: example, Args: arguments, RunE: func(cmd *cobra.Command, args []string) error {
			return c.withStore(func(s *store.Store) error {
				if err := change(s, args); err != nil {
					return err
				}
				return c.listProfiles(cmd.Context(), s)
			})
		}}
	}
	var sure bool
	remove := command("delete NAME", "storage.about.delete", "parlor profiles delete Mei --yes", exactly(1), func(s *store.Store, args []string) error {
		if !sure {
			return message.Refuse("refusals/backup.unconfirmed", "name", args[0])
		}
		return s.DeleteProfile(args[0])
	})
	remove.Flags().BoolVar(&sure, "yes", false, c.Say("storage.flag.yes"))
	const examples = "parlor profiles create Mei\nparlor blackjack play --profile Mei\nparlor profiles rename '' Ana"
	cmd := command("profiles", "storage.about.profiles", examples, noArguments, func(*store.Store, []string) error { return nil })
	cmd.AddCommand(
		command("create NAME", "storage.about.create", "parlor profiles create Mei", exactly(1), func(s *store.Store, args []string) error { return s.CreateProfile(args[0]) }),
		command("rename NAME NEW", "storage.about.rename", "parlor profiles rename Mei Ana", exactly(2), func(s *store.Store, args []string) error { return s.RenameProfile(args[0], args[1]) }),
		remove,
	)
	return cmd
}

type profileList struct {
	File     string              `json:"file"`
	Profiles []store.ProfileSums `json:"profiles"`
}

func (c *console) listProfiles(ctx context.Context, s *store.Store) error {
	profiles, err := s.Profiles(ctx)
	if err != nil {
		return err
	}
	if c.json {
		return c.object(profileList{s.Path(), profiles})
	}
	rows := [][]string{{c.Say("storage.profile"), c.Say("storage.count.games"), c.Say("storage.count.cards")}}
	for _, p := range profiles {
		rows = append(rows, []string{cmp.Or(p.Name, "("+c.Say("storage.unnamed")+")"), strconv.Itoa(p.Games), strconv.Itoa(p.Cards)})
	}
	c.table("lrr", rows)
	c.line()
	c.line(c.Say("storage.kept_in"), s.Path())
	return nil
}
