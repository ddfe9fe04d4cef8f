package browsertest

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEachProfileKeepsItsSettingsAndABackupBringsMore(t *testing.T) {
	t.Parallel()
	const always, mine = `.settings button[value="always"]`, `.profile[aria-pressed="true"]`
	p := open(t, desktop, "/settings")
	p.click(always)
	p.until(`localStorage.getItem("parlor-unsaved:") === "{}"`)
	p.click(`[data-action="create"]`)
	p.fill("dialog input", "<b>Ana</b>")
	p.press(kb.Enter)
	p.waitText(mine, "<b>Ana</b>")
	p.wait(always + `[aria-pressed="false"]`)

	backup, _ := filepath.Abs("../../app/backup/testdata/format1.jsonl")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{backup}))
	p.waitText(".backup-outcome", "has been merged")
	p.waitText(`[data-profile="Мэй"]`, "1 game")

	p.click(`[data-profile^="<b>"] [data-action="delete"]`)
	p.click("dialog .danger")
	p.waitText(mine, "Default")
	p.wait(always + `[aria-pressed="true"]`)
	p.waitGone(`[data-profile^="<b>"]`)
}
