import { useEffect } from "preact/hooks";
import type { GameModule } from "../gameModule";
import { t } from "../i18n";
import { last } from "../lists";
import { failureText } from "../net/failures";
import type { Review } from "../net/schema";
import type { Player } from "../net/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FailureMessage } from "../ui/FailureMessage";
import { MarkBadge, ReviewChart } from "./ReviewChart";
import { chartAt, type Mark, type useReview } from "./review";

interface Props {
  game: string;
  module: GameModule;
  players: Player[];
  ply: number;
  onPly(ply: number): void;
  onCoach(): void;
  onClose(): void;
}

function MarkWords({ mark, module, players }: Props & { mark: Mark }) {
  if (mark.type === "giveaway") {
    return (
      <span>
        {module.eventWords?.(mark.event, players)}
        <small>
          {t("review.giveaway", { ply: mark.ply, points: Math.round(100 * mark.rise) })}
        </small>
      </span>
    );
  }
  const name = players[mark.seat]?.name ?? "";
  return (
    <span>
      <bdi>{name}</bdi> {module.claimWords?.({ ...mark, name, at: 0 }, players)}
      <small>{t("review.lie", { ply: mark.ply })}</small>
    </span>
  );
}

const inOrderOfInterest = (marks: Mark[]) =>
  [...marks].sort((a, b) => Number(b.type === "lie") - Number(a.type === "lie"));

function ReviewBody(props: Props & { review: Review }) {
  const { review, ply, onPly, onClose } = props;
  const chart = chartAt(review, ply);
  if (!chart) return <p>{t("review.empty")}</p>;
  const show = (mark: Mark) => {
    onPly(mark.ply);
    onClose();
  };
  return (
    <>
      {review.charts.length > 1 && (
        <div class="review-rounds">
          {review.charts.map((each) => (
            <Button
              key={each.round}
              pressed={each === chart}
              onClick={() => onPly(last(each.plies) ?? 0)}
            >
              {t("review.round", { round: each.round ?? 1 })}
            </Button>
          ))}
        </div>
      )}
      <ul class="review-marks">
        {inOrderOfInterest(chart.marks).map((mark, index) => (
          <li key={index}>
            <button type="button" onClick={() => show(mark)}>
              <MarkBadge type={mark.type} />
              <MarkWords {...props} mark={mark} />
            </button>
          </li>
        ))}
      </ul>
      <ReviewChart {...props} chart={chart} />
      <input
        type="range"
        min={chart.plies[0]}
        max={last(chart.plies)}
        value={ply}
        aria-label={t("replay.move")}
        onInput={(event) => onPly(event.currentTarget.valueAsNumber)}
      />
      <p class="small-print">{t(`review.${review.measure}.about`)}</p>
    </>
  );
}

export function ReviewDialog(props: Props & ReturnType<typeof useReview>) {
  const { review, failure, load, ply, onPly, onClose } = props;
  useEffect(() => {
    // At the first move there is no story yet, so it opens where there is most to tell.
    const [fullest] = [...(review?.charts ?? [])].sort((a, b) => b.marks.length - a.marks.length);
    if (ply === 0 && fullest) onPly(last(fullest.plies) ?? 0);
  }, [review]);
  return (
    <Dialog
      title={t(review ? `review.${review.measure}` : "review.title")}
      class="review-dialog"
      onClose={onClose}
      footer={
        <>
          <Button icon="bulb" onClick={props.onCoach}>
            {t("coach.title")}
          </Button>
          <Button look="primary" icon="play" onClick={onClose}>
            {t("review.show", { ply })}
          </Button>
        </>
      }
    >
      {review && <ReviewBody {...props} review={review} />}
      {!review && !failure && <p role="status">{t("review.working")}</p>}
      {failure !== undefined && (
        <>
          <FailureMessage text={failureText(failure)} />
          <Button onClick={load}>{t("review.again")}</Button>
        </>
      )}
    </Dialog>
  );
}
