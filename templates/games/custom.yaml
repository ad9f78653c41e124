# What a custom deck gets unless its deck.yaml says otherwise.
title: Cards
language: en
size: poker
layout: layouts/plain-front.yaml
back: layouts/plain-back.yaml
