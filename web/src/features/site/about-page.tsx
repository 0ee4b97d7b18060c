import type { ReactElement } from 'react';
import { ButtonLink } from '../../components/button';
import { Article, Topic } from './article';

export function AboutPage(): ReactElement {
  return (
    <Article
      title="About Haazir"
      lead="An attendance portal for Indian schools, built around one question: did the child arrive?"
    >
      <Topic title="The name">
        <p>
          Haazir (<span lang="hi">हाज़िर</span>) is what a child answers at roll call: present.
        </p>
      </Topic>
      <Topic title="The gap it closes">
        <p>
          A family believes their child is at school. The school believes the child is at home. With
          a paper register, both can go on believing it until the last bell.
        </p>
        <p>
          Haazir keeps two marks for each child, the family&apos;s and the school&apos;s, and
          compares them as soon as either is saved. When a child left home and is not in class, it
          tells both sides, and the alert stays open until a person accounts for the child.
        </p>
      </Topic>
      <Topic title="What it is not">
        <p>
          Haazir does not track where a child is. It uses no cameras, tags or location, and knows
          only what families and staff tell it. It is not an emergency service: if you fear for a
          child, call the school, and the police on 112.
        </p>
      </Topic>
      <ButtonLink to="/features" variant="secondary" className="sm:self-start">
        See what it does
      </ButtonLink>
    </Article>
  );
}
