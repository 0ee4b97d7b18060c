import { useLocation, useNavigate } from 'react-router-dom';

/** Someone who came straight from a link has no page of ours behind them, and goes to `otherwise`. */
export function useGoBack(otherwise: string): () => void {
  const navigate = useNavigate();
  const cameDirectly = useLocation().key === 'default';
  return () => void (cameDirectly ? navigate(otherwise) : navigate(-1));
}
